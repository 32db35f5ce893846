"""A match needs no room: a seat in it is all that allows a move."""

import pytest
from django.db import transaction

from accounts.models import User
from games import catalog
from matches import options
from matches.models import Entry, Match
from rooms.models import Clock, Room
from rooms.play import starting


@pytest.fixture
def match(site, pair):
    match = Match(game="elemental", options=options.options_for(catalog.latest("elemental"), {}))
    users = [User.objects.get(username=player.name) for player in pair]
    with transaction.atomic():
        seats = {number: starting.Seat(user.pk) for number, user in enumerate(users)}
        starting.start(match, seats, site.processes[0].time)
    yield match
    assert not Room.objects.exists()


def test_it_moves_times_out_and_ends(site, pair, match):
    first, second = pair
    named = {"match": match.public_id}
    assert second.refused("end_turn", ply=0, **named) == (409, "not_your_turn")
    assert first.call("end_turn", ply=0, **named) == {"ply": 1}
    site.pass_time(31)
    assert Entry.objects.filter(ply=2, seat=1).exists()
    assert first.call("end_turn", ply=2, **named) == {"ply": 3}
    second.call("give_up", **named)
    match.refresh_from_db()
    assert (match.result["winners"], match.result["reason"]) == ([0], "gave_up")
    assert not Clock.objects.exists()


def test_it_ends_by_itself_through_a_restart(site, match):
    site.restart()
    for _ in range(11):
        site.pass_time(31)
    match.refresh_from_db()
    assert (match.result["winners"], match.result["reason"]) == ([1], "timeouts")


def test_nobody_without_a_seat_can_touch_it(site, match):
    stranger = site.player()
    assert stranger.refused("end_turn", ply=0, match=match.public_id)[1] == "not_in_room"
    assert stranger.refused("give_up", match=match.public_id)[1] == "not_in_room"
    assert not Entry.objects.exists()
