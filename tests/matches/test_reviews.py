"""Reviews as stored jobs: who may ask, whose turn it is, and what they survive."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from math import nan

import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.guards import limits
from accounts.models import User
from games import catalog
from games.review.summary import Review
from matches import leases
from matches.models import Match, MatchReview
from matches.reviews import asking, step, turns
from rooms.lobby.upkeep import guests
from rooms.realtime import job_runner, periodic
from tests.matches import faulty
from tests.matches.stored import GAME, annul, store, store_played, users
from tests.support.balance import Designer, quick_reports, rest_the_runner
from tests.support.client import eventually, start_match
from tests.support.site import on_server

ONE_MOVE_A_STEP = step.Limits(step=0, search=0)


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(step, "LIMITS", step.Limits(search=0))
    monkeypatch.setattr(job_runner, "NICENESS", 0)  # other tests keep every core busy


@pytest.fixture
def by_hand(monkeypatch):
    rest_the_runner(monkeypatch)


@pytest.fixture
def no_periodic_jobs(monkeypatch):
    monkeypatch.setattr(periodic, "start", lambda *_: None)


def played(**changes):
    match = store_played(None, None)
    Match.objects.filter(pk=match.pk).update(**changes)
    match.refresh_from_db()
    return match


def route(match):
    return f"matches/{match}/review/"


def refusal(response):
    return response.status_code, response.json()["code"]


def take_turn(now=0):
    turn = turns.claim(now, now + 10)
    turn.store(turn.work())


def state(match):
    return MatchReview.objects.get(match=match).state


def test_a_review_begins_at_once_and_is_made_once(no_periodic_jobs, site, pair, monkeypatch):
    monkeypatch.setattr(step, "LIMITS", step.Limits())
    host, guest = pair
    start_match(*pair)
    host.move()
    match = host.match["match"]
    assert not site.api("GET", f"matches/{match}/").json()["reviewable"]
    assert refusal(host.api("POST", route(match))) == (409, "match_live")
    guest.call("give_up")
    assert site.api("GET", f"matches/{match}/").json()["reviewable"]
    assert refusal(site.api("GET", route(match))) == (404, "not_found")

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda each: each.api("POST", route(match)), pair * 2))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 202]
    eventually(lambda: site.api("GET", route(match)).json()["status"] == "done", 60)
    review = site.api("GET", route(match)).json()
    first, last = review["moves"]
    assert (review["progress"], review["cut_short"]) == ({"done": 2, "total": 2}, False)
    assert (first["ply"], first["seat"], "type" in first["best"]) == (1, 0, True)
    no_move = {"loss": 0, "best": None, "missed_win": False, "effect": 0}
    assert last == {"ply": 2, "seat": 1, "chance": 1, **no_move}
    assert sum(review["swing"].values()) == pytest.approx(1 - review["start"], abs=0.002)
    annul(Match.objects.get())
    assert guest.api("POST", route(match)).json() == review


def test_what_cannot_be_reviewed_is_refused(by_hand, site, monkeypatch):
    ana = site.player()
    without = [store(None, None, plies=0), played(game="jinhua"), played(game="removed")]
    for match in without:
        assert not site.api("GET", f"matches/{match}/").json()["reviewable"]
        assert refusal(ana.api("POST", route(match))) == (409, "no_review")
    assert refusal(ana.api("POST", route("unknown"))) == (404, "not_found")
    monkeypatch.setattr(asking, "MOST_ENTRIES", 30)
    spanish = ana.api("POST", route(played()), headers={"Accept-Language": "es"})
    assert refusal(spanish) == (409, "review_too_long")
    assert "demasiado larga" in spanish.json()["message"]
    assert not MatchReview.objects.exists()


@pytest.mark.parametrize(
    ("module", "name", "value", "stops_others"),
    [
        (limits, "REVIEWS_PER_USER", limits.REVIEWS_PER_USER._replace(most=2), False),
        (limits, "REVIEWS_PER_ADDRESS", limits.REVIEWS_PER_ADDRESS._replace(most=2), True),
        (asking, "MOST_WAITING_PER_USER", 2, False),
        (asking, "MOST_WAITING", 2, True),
    ],
)
def test_only_new_reviews_count(by_hand, pair, monkeypatch, module, name, value, stops_others):
    monkeypatch.setattr(module, name, value)
    ana, ben = pair
    a, b, c = (route(store(None, None)) for _ in range(3))
    answers = [ana.api("POST", each) for each in (a, a, a, b, c, b)]
    assert [answer.status_code for answer in answers] == [202, 200, 200, 202, 429, 200]
    assert answers[4].headers["Retry-After"]
    assert ben.api("POST", c).status_code == (429 if stops_others else 202)


def test_progress_costs_one_query_and_a_lapsed_turn_changes_nothing(get, monkeypatch):
    monkeypatch.setattr(step, "LIMITS", ONE_MOVE_A_STEP)
    match = played()
    asking.ask(match, *users("Ana"), "here")
    lapsed = turns.claim(0, 10)
    assert turns.claim(9, 20) is None
    take_turn(now=10)
    take_turn(now=10)
    lapsed.store(lapsed.work())
    with CaptureQueriesContext(connection) as queries:
        review = get(route(match))
    (query,) = (each["sql"] for each in queries if "matches_" in each["sql"])
    assert "findings" not in query
    assert (review["status"], review["moves"]) == ("waiting", [])
    assert review["progress"] == {"done": 2, "total": 31}


def test_a_longer_line_is_read_less_often(get):
    first, waits = played(), []
    ana, *others = users(*(f"User{number}" for number in range(32)))
    asking.ask(first, ana, "here")
    for user in (ana, *others):
        asking.ask(played(), user, user.username)
        waits.append(get(route(first))["poll_ms"])
    assert waits == [*range(1000, 30_001, 1000), 30_000, 30_000]
    take_turn()
    assert get(route(first))["poll_ms"] is None


def test_one_users_many_reviews_keep_nobody_waiting(db):
    ana, ben, cleo = users("Ana", "Ben", "Cleo")
    for user in (ana, ana, ana, ben, ben, cleo):
        asking.ask(played(), user, "here")
    at_once = [turns.claim(0, 10) for _ in range(3)]
    assert [turn and turn.asked_by for turn in at_once] == [ana.pk, ben.pk, None]
    for turn in at_once[:2]:
        turn.store(turn.work())
    order = []
    while turn := turns.claim(0, 10):
        order.append(turn.asked_by)
        turn.store(turn.work())
    assert order == [cleo.pk, ana.pk, ben.pk, ana.pk]


def test_a_failed_review_says_so_and_can_be_asked_for_again(by_hand, site):
    ana, match = site.player(), played()
    ana.api("POST", route(match))
    for _ in range(leases.MOST_FAILURES):
        turns.claim(0, 10).store(Review(nan))
    assert refusal(site.api("GET", route(match))) == (409, "game_failed")
    assert ana.api("POST", route(match)).status_code == 202
    Match.objects.update(game="removed")
    assert (turns.claim(0, 10), state(match)) == (None, "failed")


def test_a_review_outlives_whoever_asked_for_it(by_hand, pair):
    matches = played(), played()
    for player, match in zip(pair, matches, strict=True):
        player.api("POST", route(match))
    downloaded = pair[0].api("GET", "me/data/").json()["reviews"]
    assert [each["match"] for each in downloaded] == [matches[0].public_id]
    pair[0].api("POST", "me/delete/", {}).raise_for_status()
    pair[1].api("POST", "auth/logout/", {"refresh": pair[1].sign_in["refresh"]})
    left = User.objects.filter(deleted=False)
    left.update(date_joined=timezone.now() - timedelta(days=1))
    guests.purge()
    assert not left.exists()
    take_turn()
    take_turn()
    assert list(MatchReview.objects.values_list("state", "asked_by")) == [("done", None)] * 2


def test_a_review_goes_on_beside_an_endless_report_and_through_a_restart(site, monkeypatch):
    quick_reports(monkeypatch, games=10**6, batch_seconds=0)
    monkeypatch.setattr(step, "LIMITS", ONE_MOVE_A_STEP)
    monkeypatch.setattr(leases, "SLOTS", 0)  # holds every job until both are in line
    designer, match = Designer(site.player("Ana")), played()
    designer.ask("POST")
    designer.player.api("POST", route(match))
    take = job_runner.JobRunner._take
    taken = []

    async def stop_at_the_tenth(runner, turn):
        taken.append(isinstance(turn, turns.Turn))
        if len(taken) == 10:
            await asyncio.Future()
        await take(runner, turn)

    monkeypatch.setattr(job_runner.JobRunner, "_take", stop_at_the_tenth)
    monkeypatch.setattr(leases, "SLOTS", 2)
    on_server(site.processes[0].stored_jobs.look_for_work())
    eventually(lambda: len(taken) >= 10, 60)
    assert set(taken) == {True, False}
    assert state(match) == "running"
    site.restart()
    site.run_jobs()
    eventually(lambda: state(match) == "done", 60)
    log = list(match.entries.order_by("ply").values_list("seat", "action"))
    whole = step.carry_on(type(GAME), bytes(match.seed), {}, log, None, step.Limits(600, 0))
    assert site.api("GET", route(match)).json()["moves"] == msgspec.to_builtins([*whole.moves])


def test_a_plug_in_that_raises_or_hangs_fails_its_own_review_alone(site, monkeypatch):
    monkeypatch.setattr(step, "LIMITS", step.Limits())
    monkeypatch.setattr(leases, "MOST_FAILURES", 1)
    monkeypatch.setattr(job_runner, "RENEW_SECONDS", 0.1)
    turn = turns.Turn

    def impatient(leased, work, *rest):
        is_faulty = work.args[0] in (faulty.Sleeping, faulty.Looping)
        monkeypatch.setattr(turn, "most_seconds", 1 if is_faulty else 30)
        return turn(leased, work, *rest)

    monkeypatch.setattr(turns, "Turn", impatient)
    ana, matches = site.player(), []
    for game in (faulty.Raising(), faulty.Sleeping(), faulty.Looping()):
        monkeypatch.setitem(catalog._VERSIONS, (game.name, game.rules_version), game)
        matches.append(played(game=game.name))
    matches.append(played(plies=1))
    matches[-1].entries.filter(ply__gt=1).delete()
    for match in matches:
        ana.api("POST", route(match)).raise_for_status()
    eventually(lambda: not asking.running().exists(), 90)
    assert [state(match) for match in matches] == ["failed", "failed", "failed", "done"]
