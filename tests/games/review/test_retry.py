"""A match that begins in the middle of an earlier one."""

from pathlib import Path
from random import Random

import msgspec
import pytest

from bench.reviews import matches
from games import retry
from games.catalog import GAMES
from games.interface import Audience
from games.position import Position
from tests.games.golden import assert_replays
from tests.games.warbands.table import Table, creature, spell


def setup_after(match, ply, seat):
    log = [(mover, msgspec.to_builtins(action)) for mover, action in match.moves[:ply]]
    return msgspec.json.decode(
        msgspec.json.encode(retry.setup_after(match.seed, match.setup, log, seat))
    )


@pytest.mark.parametrize("game", matches.REVIEWED)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_seat_sees_what_it_saw_and_the_rest_is_dealt_anew(game, seat):
    match = matches.play(game, ("easy", "easy"), Random(1))
    setup, earlier = setup_after(match, 12, seat), match.positions[12]
    tries = [Position.deal(GAMES[game], Random(n).randbytes(32), setup) for n in range(3)]
    for position in tries:
        assert (position.ply, position.turn) == (0, earlier.turn)
        assert position.view(seat) == earlier.view(seat)
    assert len({str(each.view(Audience.ALL_SEEING)) for each in (earlier, *tries)}) == 4


def test_a_creature_that_was_seen_to_return_to_a_hand_stays_there():
    recall = spell("Recall", "Return an enemy creature to its owner's hand.")
    table = Table(creature("Imp", 2, 2), recall, theirs=["Imp"])
    table.play("Recall", "Imp")
    for number in range(5):
        hand = table.position.redealt(0, Random(number).randbytes(32)).view(1)["players"][1]["hand"]
        assert [card["name"] for card in hand] == ["Imp"]


def test_a_match_cannot_go_on_from_its_end():
    match = matches.play("elemental", ("easy", "easy"), Random(1))
    with pytest.raises(ValueError, match="cannot be tried again"):
        Position.deal(GAMES["elemental"], bytes(32), setup_after(match, len(match.moves), 0))


@pytest.mark.parametrize("game", ["heroes", "warbands"])
def test_a_stored_retry_of_a_retry_replays_the_same(game):
    assert_replays(Path(__file__).with_name(f"{game}_retry.ndjson"))
