"""What every game in the catalog owes the server, checked on seeded matches."""

import json
from copy import deepcopy

import msgspec
import pytest

from games.catalog import DEFAULT_GAME, GAMES, rules
from games.position import IllegalActionError, read_logged, read_move
from tests.games.playing import deal, random_match, viewers

MATCHES = range(40)
FEW_MATCHES = range(4)


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def live_positions(game, matches):
    return [position for number in matches for position in random_match(game, number)[0][:-1]]


def test_the_default_game_is_elemental():
    assert GAMES[DEFAULT_GAME].name == "elemental"


def test_a_stored_match_finds_its_rules(game):
    assert rules(game.name, game.rules_version) is game


def test_every_match_ends_and_then_offers_nothing(game):
    for number in MATCHES:
        last = random_match(game, number)[0][-1]
        assert last.result
        assert not any(last.prompt(viewer) for viewer in viewers(game))


def test_the_seat_on_turn_always_has_a_move(game):
    assert all(position.prompt(position.turn) for position in live_positions(game, MATCHES))


def test_every_prompted_action_is_accepted_as_a_client_sends_it(game):
    for position in live_positions(game, FEW_MATCHES):
        for seat in range(game.seats):
            for fields in json.loads(msgspec.json.encode(position.prompt(seat))):
                after = position.after(seat, read_move(game, fields))
                assert fields["type"] in [event["type"] for event in after.events_for(seat)]


def test_an_action_that_is_prompted_only_at_other_times_is_refused(game):
    positions = live_positions(game, FEW_MATCHES)
    known = {action for position in positions for action in position.prompt(position.turn)}
    for position in positions[::5]:
        for seat in range(game.seats):
            for action in known.difference(position.prompt(seat)):
                with pytest.raises(IllegalActionError):
                    position.after(seat, action)


def test_replaying_the_stored_log_gives_the_same_positions(game):
    for number in MATCHES:
        positions, log = random_match(game, number)
        replayed = [deal(game, number)]
        for seat, action in log:
            stored = msgspec.json.encode(action)
            replayed.append(replayed[-1].after(seat, read_logged(game, stored)))
        assert replayed == positions


def test_an_entry_leaves_the_earlier_position_untouched(game):
    for number in range(12):
        position = deal(game, number)
        for seat, action in random_match(game, number)[1]:
            before = deepcopy(position.state)
            following = position.after(seat, action)
            assert position.state == before
            position = following


def test_views_and_events_are_plain_json(game):
    for position in live_positions(game, FEW_MATCHES):
        for viewer in viewers(game):
            told = [position.view(viewer), position.events_for(viewer)]
            assert json.loads(json.dumps(told)) == told


def empty_out(value):
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            empty_out(item)
        value.clear()


def test_changing_a_view_changes_neither_the_state_nor_the_next_view(game):
    for position in live_positions(game, FEW_MATCHES)[::5]:
        for viewer in viewers(game):
            before = deepcopy((position.state, position.view(viewer)))
            empty_out(position.view(viewer))
            assert (position.state, position.view(viewer)) == before
