"""A call that is sent again with its `idempotency_key` takes effect once."""

import pytest

from matches.models import Match
from rooms.models import Member, Receipt


@pytest.fixture
def processes():
    return 2


def test_a_repeat_seats_no_second_bot_on_any_process_or_after_a_restart(site):
    ana = site.player()
    ana.call("create_room", game="jinhua")
    tabs = [ana, site.connect(ana.sign_in)]
    for tab in tabs:
        tab.send("add_bot", key="first", level="easy")
    assert [tab.outcome() for tab in tabs] == ["ok", "ok"]
    site.restart()
    ana = site.connect(ana.sign_in)
    seats = ana.call("add_bot", key="first", level="easy")["room"]["seats"]
    assert len(list(filter(None, seats))) == 2
    ana.call("add_bot", key="second", level="easy")
    assert Member.objects.count() == 3


def test_a_repeat_restarts_no_level_and_opens_no_second_room(site):
    ana = site.player()
    for call, args in (("start_level", {"level": 1}), ("create_room", {})):
        codes = {ana.call(call, key=call, **args)["code"] for _ in range(2)}
        assert len(codes) == 1
    assert Match.objects.count() == 1


def test_a_late_repeat_starts_no_match_and_leaves_no_other_room(pair):
    ana, ben = pair
    ben.call("join_room", code=ana.call("create_room", start="host")["code"])
    ana.call("start_game", key="start")
    ben.call("give_up")
    ana.call("start_game", key="start")
    ana.call("ready", key="ready")
    ben.call("ready")
    ben.call("give_up")
    ana.call("ready", key="ready")
    ben.call("ready")
    assert Match.objects.count() == 2
    ana.call("leave_room", key="leave")
    code = ana.call("create_room")["code"]
    ana.call("leave_room", key="leave")
    assert ana.call("look")["room"]["code"] == code


def test_a_key_is_its_users_own_is_not_spent_by_a_refusal_and_is_kept_for_a_day(site, pair):
    ana, ben = pair
    assert ana.refused("add_bot", key="k", level="easy") == (409, "not_in_room")
    assert ana.call("create_room", key="k")["code"] != ben.call("create_room", key="k")["code"]
    for key in ("x" * 65, "é", "a\0", 7):
        assert ana.refused("ready", key=key) == (400, "bad_request")
    site.pass_time(23 * 3600)
    assert Receipt.objects.count() == 2
    site.pass_time(2 * 3600)
    assert not Receipt.objects.exists()
