from games.interface import Audience
from tests.games.warbands.table import Table, spell


def test_the_eleventh_card_goes_to_the_graveyard_face_up():
    table = Table(spell("Study", "Draw 11 cards.")).play("Study")
    assert (table.player(0)["hand_count"], table.player(0)["graveyard"]) == (
        10,
        ["Pebble", "Study"],
    )
    assert table.position.events_for(Audience.SPECTATOR)[-2:] == [
        {"type": "draw", "seat": 0},
        {"type": "overdraw", "seat": 0, "name": "Pebble"},
    ]


def test_an_empty_deck_hurts_more_each_time():
    table = Table(spell("Study", "Draw 3 cards."))
    table.state.mover.deck = []
    assert table.play("Study").lives == [24, 30]
    assert table.end(2).lives == [20, 30]


def test_the_opponent_or_both_can_be_made_to_draw():
    table = Table(spell("Gift", "Your opponent draws two cards. Each player draws a card."))
    table.play("Gift")
    assert [table.player(seat)["hand_count"] for seat in (0, 1)] == [1, 3]
