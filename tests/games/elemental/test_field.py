from games.elemental.actions import Discard, PlaceCard
from games.interface import Audience
from tests.games.elemental.drawing import fields, play, side, table

PLACING = ". | hand fire plant water light | deck shadow spirit"


def test_a_placed_card_lies_face_down_and_the_top_card_joins_the_end_of_the_hand():
    position = play(table(PLACING), PlaceCard(1, 3))
    assert fields(position) == (". . . (plant)", ".")
    assert side(position, 0)["hand"] == ["fire", "water", "light", "shadow"]
    assert side(position, 0)["deck_count"] == 1


def test_only_the_owner_learns_what_was_placed_and_drawn():
    position = play(table(PLACING), PlaceCard(1, 3))
    public = {"type": "place_card", "seat": 0, "position": 3}
    secret = {"card_index": 1, "element": "plant", "drawn": "shadow"}
    next_turn = {"type": "turn_changed", "seat": 1, "turn_number": 2}
    for viewer in (1, Audience.SPECTATOR):
        assert position.events_for(viewer) == [public, next_turn]
    for viewer in (0, Audience.ALL_SEEING):
        assert position.events_for(viewer) == [public | secret, next_turn]


def test_a_discarded_card_is_shown_and_goes_to_the_graveyard():
    position = play(table("fire fire2 (water) light light plant"), Discard(2))
    assert fields(position) == ("fire fire2 . light light plant", ".")
    assert side(position, 0)["graveyard"] == ["water"]
    assert position.events_for(1) == [
        {"type": "discard", "seat": 0, "position": 2, "element": "water", "level": 1},
        {"type": "turn_changed", "seat": 1, "turn_number": 2},
    ]


def test_a_discarded_fused_card_falls_into_its_parts():
    position = play(table("fire fire3 water light light plant"), Discard(1))
    assert side(position, 0)["graveyard"] == ["fire"] * 4
    assert position.events_for(1)[0]["level"] == 3
