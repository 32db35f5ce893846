from games.warbands.actions import PlayCard
from tests.games.warbands.table import Table, creature, spell

LINES = (
    creature("Ox", 2, 4, "On death: you lose 5 life."),
    spell("Gust", "Give a creature +1/+1, then return it to its owner's hand."),
    spell("Lure", "Deal 1 damage to a creature and take control of it."),
    spell("Pack", "Summon three 2/2 Hyenas with Guard."),
    spell("Herd", "Summon two Ox."),
    creature("Hyena", 9, 9),
)


def test_a_creature_returns_to_its_controllers_hand_as_printed_with_new_ids():
    table = Table(*LINES, theirs=["Ox"])
    ids = [table.id("Ox")]
    (held,) = table.play("Lure", "Ox").play("Gust", "Ox").player(0)["hand"]
    assert "card" not in table.position.events_for(1)[-1]
    assert table.do(PlayCard(held["id"])).field(0) == ["Ox 2/4"]
    assert len({*ids, held["id"], table.id("Ox")}) == 3


def test_a_taken_creature_is_the_newest_keeps_its_id_and_state_and_must_wait():
    table = Table(*LINES, mine=["Pebble"], theirs=["Ox"])
    before = table.id("Ox")
    assert table.play("Lure", "Ox").field(0) == ["Pebble 0/1", "Ox 2/3"]
    assert (table.id("Ox"), table.item("Ox")["can_attack"]) == (before, False)


def test_taking_ones_own_does_nothing():
    table = Table(*LINES, mine=["Ox", "Pebble"]).play("Lure", "Ox")
    assert (table.field(0), table.item("Ox")["can_attack"]) == (["Ox 2/3", "Pebble 0/1"], True)


def test_with_no_room_it_goes_to_the_graveyard_with_no_on_death():
    taken = Table(*LINES, mine=["Pebble"] * 6, theirs=["Ox"]).play("Lure", "Ox")
    returned = Table(*LINES, theirs=["Ox"])
    for _ in range(10):
        returned.state.players[1].hand.append((returned.state.new_id(), returned.cards.cards[0]))
    for table in (taken, returned.play("Gust", "Ox")):
        assert (table.player(1)["graveyard"], table.lives) == (["Ox"], [30, 30])


def test_a_summons_fills_what_room_there_is_and_a_full_field_takes_no_creature():
    table = Table(*LINES, mine=["Pebble"] * 3).play("Herd").play("Pack")
    assert table.field(0)[3:] == ["Ox 2/4", "Ox 2/4", "Hyena 2/2"]
    assert (table.targets("Ox"), table.play("Herd").told("summon")) == ([], [])


def test_a_token_of_a_text_stays_itself_in_a_hand_whatever_card_shares_its_name():
    table = Table(*LINES).play("Pack").play("Gust", "Hyena")
    (held,) = table.player(0)["hand"]
    assert held["token"] == {"attack": 2, "life": 2, "keywords": ["guard"]}
    assert table.do(PlayCard(held["id"])).field(0) == ["Hyena 2/2"] * 3
