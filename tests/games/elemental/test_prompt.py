import msgspec

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from tests.games.elemental.drawing import PASS, table


def test_the_prompt_lists_every_combination_and_both_orders_of_a_fusion():
    position = table("(fire) . fire . water2 | hand light light", ". (plant) . shadow")
    assert position.prompt(0) == [
        *(PlaceCard(index, slot) for index in (0, 1) for slot in (1, 3, 5)),
        Fuse(0, 2),
        Fuse(2, 0),
        *(Attack(slot, target) for slot in (0, 2, 4) for target in (1, 3)),
        PASS,
    ]


def test_a_full_field_offers_discards_in_place_of_placing():
    position = table("fire fire2 fire3 fire3 water light")
    assert position.prompt(0) == [*map(Attack, range(6)), *map(Discard, range(6)), PASS]


def test_the_waiting_player_is_offered_nothing():
    assert not table("fire", "water").prompt(1)


def test_a_direct_attack_is_offered_with_a_null_target():
    assert msgspec.to_builtins(table("fire | idle 2").prompt(0)) == [
        {"type": "attack", "attacker_index": 0, "target_index": None}
    ]
