from collections import Counter
from random import Random

import msgspec
import pytest

from decks.shipped import core_set
from games.interface import Audience
from games.kit import check
from games.kit.playing import seeded_match
from games.warbands.state import FIELD_SIZE, HAND_SIZE, MOST_ENERGY, Held
from tests.games.warbands.random_sets import random_deck, random_set
from tests.games.warbands.table import GAME, lineup


def any_decks(cards, chance):
    return lineup(cards, random_deck(cards, chance), random_deck(cards, chance))


def any_set(chance):
    return any_decks(random_set(chance), chance)


def disguise(state, viewer, chance):
    state.seed = chance.randbytes(32)
    cards = [card for card in state.cards.values() if card.type in ("creature", "spell")]
    for player in state.players:
        chance.shuffle(player.deck)
        if player.seat != viewer:
            player.deck = chance.choices(cards, k=len(player.deck))
            player.hand = [Held(chance.randrange(9999), chance.choice(cards)) for _ in player.hand]
            player.deck_list = msgspec.structs.replace(player.deck_list, cards={})


@pytest.fixture(scope="module")
def matches():
    return [seeded_match(GAME, number, any_set(Random(number))) for number in range(100, 160)]


def test_the_kit_passes_on_the_core_set():
    check(GAME, 1, disguise, lambda chance: any_decks(core_set(), chance))


def test_the_kit_passes_on_random_sets():
    check(GAME, 30, disguise, any_set)


def test_every_position_is_within_the_rules_bounds(matches):
    for position in (position for match in matches for position in match.live):
        for player in position.view(Audience.ALL_SEEING)["players"]:
            assert player["hand_count"] <= HAND_SIZE
            assert len(player["field"]) <= FIELD_SIZE
            assert 0 <= player["energy"] <= MOST_ENERGY
            assert all(0 < each["life"] <= each["full_life"] for each in (player, *player["field"]))


def test_no_card_is_made_or_lost_except_by_a_summons(matches):
    for match in matches:
        expected = sum((Counter(deck["cards"]) for deck in match.setup["decks"]), Counter())
        for position in match.positions:
            events = position.events_for(Audience.SPECTATOR)
            expected.update(e["creature"]["name"] for e in events if e["type"] == "summon")
            found = Counter()
            for player in position.state.players:
                cards = [*player.deck, *(each.card for each in (*player.hand, *player.field))]
                found.update([*player.graveyard, *(card.name for card in cards)])
            assert found == expected


def test_no_event_gives_away_the_id_of_a_card_in_a_hand_or_what_was_drawn(matches):
    for match in matches:
        in_hands = {h.id for p in match.positions for one in p.state.players for h in one.hand}
        for event in (e for p in match.positions for e in p.events_for(Audience.SPECTATOR)):
            assert not {"card", "cards"} & event.keys()
            assert not {event.get(name) for name in ("id", "target", "attacker")} & in_hands
            assert event["type"] != "draw" or event.keys() == {"type", "seat"}


def test_what_a_bot_knows_does_not_depend_on_what_is_hidden(matches):
    chance = Random(1)
    for position in (position for match in matches for position in match.sample()):
        twin = position.state.copy()
        disguise(twin, 0, chance)
        assert GAME.known(twin, 0) == GAME.known(position.state, 0)
