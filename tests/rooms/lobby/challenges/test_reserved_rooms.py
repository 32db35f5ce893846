"""The room of an accepted live challenge."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import SignIn, User
from rooms.lobby.upkeep import guests
from rooms.models import Room
from tests.support.challenges import block, challenge, id_of
from tests.support.client import start_match

FULL = (409, "room_full")


@pytest.fixture
def code(ana, ben):
    return ben.call("accept_challenge", id=challenge(ana, ben)["id"])["code"]


def test_only_the_two_can_sit_and_neither_is_in_charge(ana, ben, cy, code):
    assert cy.refused("join_room", code=code) == FULL
    assert json.loads(cy.received[-1])["ret"]["reserved"] is True
    room = cy.call("watch", code=code)["room"]
    assert "take_seat" not in room["prompt"]
    assert cy.refused("take_seat", seat=0) == FULL
    host, other = (ana, ben) if room["host"] == "ana" else (ben, ana)
    assert room["reserved"] == [{"user_id": id_of(p), "username": p.name} for p in (host, other)]

    block(cy, other)
    assert other.call("check_room", code=code) == {}
    assert other.call("join_room", code=code)["room"]["seat"] == 1
    assert other.refused("take_seat", seat=0) == (409, "seat_taken")
    other.call("unseat")
    prompt = host.call("join_room", code=code)["room"]["prompt"]
    assert not {"add_bot", "start_game", "clear_seat"} & set(prompt)
    assert host.refused("add_bot", level="easy") == FULL
    other.call("take_seat", seat=1)
    assert host.refused("start_game") == (409, "not_ready")
    assert host.refused("kick", username=other.name) == FULL
    host.call("kick", username=cy.name)


def test_the_seats_are_kept_until_the_first_match(site, ana, ben, cy, code):
    for player in (ana, ana, ben):
        player.call("join_room", code=code)
        player.call("leave_room")
    ana.call("join_room", code=code)
    start_match(ana, cy)
    assert ana.refused("join_room", code=code) == (409, "already_in_room")
    ana.call("give_up")
    for player in (ana, ben):
        player.call("join_room", code=code)
        player.call("ready")
    assert {p["username"] for p in ben.event("game_start")["players"]} == {"ana", "ben"}

    ben.call("give_up")
    ben.call("leave_room")
    assert cy.refused("join_room", code=code) == FULL
    ana.call("leave_room")
    assert not Room.objects.filter(code=code).exists()


def test_guests_who_never_came_do_not_stop_the_clean_up(pair):
    pair[1].call("accept_challenge", id=challenge(*pair)["id"])
    SignIn.objects.all().delete()
    User.objects.update(date_joined=timezone.now() - timedelta(days=1))
    guests.purge()
    assert User.objects.get() == Room.objects.get().host


def test_a_block_keeps_the_other_player_out_as_in_any_room(ana, ben, code):
    for player in (ana, ben):
        player.call("join_room", code=code)
        player.call("ready")
    ana.call("give_up")
    ana.call("leave_room")
    block(ben, ana)
    for call in ("join_room", "watch"):
        assert ana.refused(call, code=code) == (403, "blocked")
