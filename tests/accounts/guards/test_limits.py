from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db.models import F
from django.test import Client as Browser

from accounts.guards import limits
from accounts.guards.callers import BROWSER_COOKIE, address_of
from accounts.models import Counter
from tests.support.client import PASSWORD, api

HOME = "203.0.113.7"


@pytest.fixture
def processes():
    return 2


@pytest.fixture
def proxied(settings):
    settings.PROXIES = 1


def post(url, route, body=None, address=HOME, **headers):
    return api(url, "POST", route, body, headers={"X-Forwarded-For": address, **headers})


def log_in(url, password, address=HOME, **headers):
    return post(url, "auth/login/", {"username": "ada", "password": password}, address, **headers)


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "address"),
    [
        (0, "127.0.0.1", "8.8.8.8", "127.0.0.1"),
        (1, "127.0.0.1", "1.1.1.1, 8.8.8.8", "8.8.8.8"),
        (2, "10.0.0.2", "1.1.1.1,8.8.8.8,10.0.0.1", "8.8.8.8"),
        (1, "9.9.9.9", "8.8.8.8", "9.9.9.9"),
        (1, "127.0.0.1", "", "127.0.0.1"),
        (1, "127.0.0.1", "nonsense", "127.0.0.1"),
        (1, "::1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        (1, "127.0.0.1", "198.51.100.7:50123", "198.51.100.7"),
        (1, "127.0.0.1", "[2001:db8:1:2::9]:443", "2001:db8:1:2::/64"),
        (1, "127.0.0.1", "[2001:db8:1:2::9]", "2001:db8:1:2::/64"),
        (1, "100.64.3.4", "8.8.8.8", "8.8.8.8"),
        (0, "::ffff:8.8.8.8", "", "8.8.8.8"),
    ],
)
def test_only_what_our_own_proxies_added_is_believed(settings, proxies, peer, forwarded, address):
    settings.PROXIES = proxies
    assert address_of(peer, forwarded) == address


def test_guesses_are_limited_across_processes_whatever_header_they_make_up(site, proxied):
    post(site.url, "auth/register/", {"username": "Ada", "password": PASSWORD})
    with ThreadPoolExecutor(4) as pool:
        guesses = list(
            pool.map(lambda n: log_in(site.urls[n % 2], "guess", f"10.0.0.{n}, {HOME}"), range(14))
        )
    assert sorted(guess.status_code for guess in guesses) == [401] * 10 + [429] * 4
    refused = log_in(site.url, PASSWORD)
    assert (refused.json()["code"], 0 < int(refused.headers["Retry-After"]) <= 900) == (
        "rate_limited",
        True,
    )
    Counter.objects.update(ends_at=F("ends_at") - 900)
    assert log_in(site.url, PASSWORD).status_code == 200


def test_strangers_cannot_lock_the_owner_out(site, proxied, monkeypatch):
    monkeypatch.setattr(limits, "PASSWORDS_PER_ACCOUNT", limits.Limit("guesses", 3, 3600))
    made = post(site.url, "auth/register/", {"username": "Ada", "password": PASSWORD})
    own_browser = f"{BROWSER_COOKIE}={made.cookies[BROWSER_COOKIE]}"
    strangers = [log_in(site.url, "guess", f"198.51.100.{n}").status_code for n in range(5)]
    assert strangers == [401] * 3 + [429] * 2
    assert log_in(site.url, PASSWORD, "192.0.2.1", Cookie=own_browser).status_code == 200
    assert log_in(site.url, PASSWORD, "192.0.2.1").status_code == 200


@pytest.mark.parametrize(
    ("language", "message"),
    [
        ("en", "Too many wrong passwords. Expected available in {} seconds."),
        ("es", "Demasiadas contraseñas incorrectas. Se espera que esté disponible en {} segundos."),
    ],
)
def test_a_refused_request_says_once_how_long_to_wait(site, language, message):
    for _ in range(11):
        answer = log_in(site.url, "guess", **{"Accept-Language": language})
    assert answer.json()["message"] == message.format(answer.headers["Retry-After"])


def test_the_admins_login_is_limited_too(db):
    form = {"username": "root", "password": "guess"}
    answers = [Browser().post("/admin/login/", form) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [200] * 10 + [429]
    assert int(answers[-1].headers["Retry-After"]) > 0


@pytest.mark.any_stack
def test_a_classroom_can_sign_up_and_play_and_a_script_cannot_go_on(site):
    pupils = [site.player() for _ in range(40)]
    for number, pupil in enumerate(pupils):
        account = {"username": f"pupil{number}", "password": PASSWORD}
        assert pupil.api("POST", "auth/upgrade/", account).status_code == 200
        assert pupil.refused("join_room", code="000000") == (404, "room_not_found")
    for host, friend in zip(pupils[::2], pupils[1::2], strict=True):
        friend.call("join_room", code=host.call("create_room")["code"])
    for host in pupils[::2]:
        host.event("game_start")
        assert host.move() == 1
    more = [site.api("POST", "auth/guest/").status_code for _ in range(71)]
    assert more == [201] * 70 + [429]


def test_guessing_codes_is_limited_for_watchers_with_new_sockets_too(site, monkeypatch):
    monkeypatch.setattr(limits, "CODES_PER_ADDRESS", limits.Limit("codes", 25, 600))
    code = site.player().call("create_room")["code"]
    guesser = site.player()
    answers = [guesser.refused("join_room", code=n)[0] for n in (f"{n:06}" for n in range(21))]
    assert answers == [404] * 20 + [429]
    assert [site.connect().refused("watch", code="000000")[0] for _ in range(6)] == [404] * 5 + [
        429
    ]
    assert site.connect().refused("watch", code=code) == (429, "rate_limited")


def test_switched_off_nothing_is_counted(site, settings):
    settings.RATE_LIMITS = False
    assert {log_in(site.url, "guess").status_code for _ in range(12)} == {401}
    assert not Counter.objects.exists()
