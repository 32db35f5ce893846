import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import jwt
from django.conf import settings
from django.db.models import F

from accounts.api.cookies import REFRESH_COOKIE
from accounts.models import SignIn, User
from tests.support.client import PASSWORD, sign_up


def log_in(site, name="Ada", password=PASSWORD):
    return site.api("POST", "auth/login/", {"username": name, "password": password})


def refresh(site, sign_in):
    return site.api("POST", "auth/refresh/", {"refresh": sign_in["refresh"]})


def resigned(token, key=settings.SECRET_KEY, algorithm="HS256", **claims):
    payload = jwt.decode(token, options={"verify_signature": False})
    return jwt.encode(payload | claims, key, algorithm)


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(site):
    sign_up(site.url, "Ada")
    wrong, unknown = log_in(site, password="not the password"), log_in(site, name="Nobody")
    assert (wrong.status_code, wrong.json()["code"]) == (401, "bad_credentials")
    assert (unknown.status_code, unknown.json()) == (401, wrong.json())


def test_tabs_that_refresh_at_once_all_stay_in(site):
    sign_in = sign_up(site.url)
    with ThreadPoolExecutor() as pool:
        tabs = list(pool.map(lambda _: refresh(site, sign_in).json(), range(4)))
    for tab in tabs:
        assert site.api("GET", "me/", token=tab["access"]).status_code == 200
        assert refresh(site, tab).status_code == 200


def test_a_browser_refreshes_with_a_cookie_that_scripts_cannot_read(site):
    response = site.api("POST", "auth/guest/")
    cookie = response.headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert f"Max-Age={30 * 24 * 3600}" in cookie
    sent = {"Cookie": f"{REFRESH_COOKIE}={response.json()['refresh']}"}
    assert site.api("POST", "auth/refresh/", headers=sent).status_code == 200
    foreign = sent | {"Origin": "https://elsewhere.example"}
    for route in ("auth/logout/", "auth/guest/", "auth/refresh/"):
        assert site.api("POST", route, headers=foreign).status_code == 403
    out = site.api("POST", "auth/logout/", headers=sent | {"Origin": site.url})
    assert (out.status_code, "Max-Age=0" in out.headers["set-cookie"]) == (204, True)
    assert site.api("POST", "auth/refresh/", headers=sent).status_code == 401


def test_a_refusal_deletes_the_cookie_only_if_it_has_expired(site):
    token = sign_up(site.url)["refresh"]
    for cookie, deleted in [
        (resigned(token, key="x" * 40), False),
        (resigned(token, sid=1), False),
        (resigned(token, key="x" * 40, exp=1), False),
        (resigned(token, exp=1), True),
    ]:
        refused = site.api(
            "POST", "auth/refresh/", headers={"Cookie": f"{REFRESH_COOKIE}={cookie}"}
        )
        assert (refused.status_code, "set-cookie" in refused.headers) == (401, deleted)


def test_a_token_from_a_host_whose_clock_is_ahead_works(site):
    sign_in, soon = sign_up(site.url), int(time.time()) + 600
    assert refresh(site, {"refresh": resigned(sign_in["refresh"], iat=soon)}).status_code == 200
    assert site.api("GET", "me/", token=resigned(sign_in["access"], iat=soon)).status_code == 200


def test_a_guest_who_plays_on_while_the_site_has_the_wrong_database_gets_their_account_back(site):
    with httpx.Client(base_url=f"{site.url}/api/v1/auth/", trust_env=False) as browser:
        me = browser.post("guest/").json()["user"]
        right = list(SignIn.objects.all())
        SignIn.objects.all().delete()
        assert browser.post("refresh/").status_code == 401
        assert browser.post("guest/").json()["user"] != me
        SignIn.objects.all().delete()
        SignIn.objects.bulk_create(right)
        assert browser.post("refresh/").json()["user"] == me
        browser.post("logout/")
        assert list(browser.cookies) == ["battlecards_browser"]


def test_a_page_that_was_told_wrongly_that_it_is_signed_out_gets_its_guest_back(site):
    with httpx.Client(base_url=f"{site.url}/api/v1/auth/", trust_env=False) as browser:
        first, again = (browser.post("guest/?resume=true") for _ in range(2))
        assert (first.status_code, again.status_code) == (201, 200)
        assert first.json()["user"] == again.json()["user"] != browser.post("guest/").json()["user"]


def test_logout_ends_that_sign_ins_tokens_and_sockets_and_no_other(site):
    laptop = sign_up(site.url, "Ada")
    later = refresh(site, laptop).json()
    tabs, phone = [site.connect(laptop), site.connect(later)], site.connect(log_in(site).json())
    assert site.api("POST", "auth/logout/", {"refresh": laptop["refresh"]}).status_code == 204
    assert [tab.close_code() for tab in tabs] == [4401, 4401]
    assert refresh(site, later).status_code == 401
    assert site.api("GET", "me/", token=later["access"]).status_code == 401
    assert phone.call("create_room")["role"] == "host"


def test_a_new_password_ends_every_sign_in(site):
    ada = site.player("Ada")
    user = User.objects.get()
    user.set_password("quite another phrase")
    user.save()
    assert ada.close_code() == 4401
    assert refresh(site, ada.sign_in).status_code == 401


def test_a_user_who_is_switched_off_is_shut_out_even_if_nobody_rang(site):
    ada = site.player("Ada")
    User.objects.update(is_active=False)
    assert ada.close_code() == 4403
    assert log_in(site).status_code == refresh(site, ada.sign_in).status_code == 401
    assert ada.api("GET", "me/").status_code == 401


def test_a_sign_in_lasts_thirty_days_from_its_last_use(site):
    sign_in = sign_up(site.url)
    for days, status in ((29, 200), (29, 200), (31, 401)):
        SignIn.objects.update(last_used_at=F("last_used_at") - timedelta(days=days))
        assert refresh(site, sign_in).status_code == status


def test_only_a_genuine_current_access_token_is_accepted(site):
    sign_in = sign_up(site.url)
    access = sign_in["access"]
    assert site.api("GET", "me/", token=resigned(access)).status_code == 200
    socket = site.connect(hello=False)
    for token in (
        resigned(access, exp=1),
        resigned(access, key="x" * 40),
        resigned(access, key=None, algorithm="none"),
        resigned(access, user_id="999"),
        sign_in["refresh"],
        "nonsense",
        "x" * 2000,
    ):
        response = site.api("GET", "me/", token=token)
        assert (response.status_code, response.json()["code"]) == (401, "bad_token")
        assert socket.refused("hello", token=token) == (401, "bad_token")
    assert socket.refused("hello", token="é\0") == (401, "bad_token")
    assert refresh(site, {"refresh": access}).status_code == 401
