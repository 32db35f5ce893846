"""What holds all through seeded matches, where checking it takes knowledge of the cards."""

import random
from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from games.catalog import rules
from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.elemental.cards import ELEMENTS
from games.elemental.refusals import objection
from games.interface import Audience
from tests.games.elemental.drawing import GAME, PASS
from tests.games.playing import random_match

# The long matches of version 1 are those that run through a deck.
MATCHES = [*product([GAME], range(30)), *product([rules("elemental", 1)], range(15))]
INDEXES = range(-1, 7)
CANDIDATES = [
    *(kind(*pair) for kind in (PlaceCard, Fuse, Attack) for pair in product(INDEXES, repeat=2)),
    *(kind(index) for kind in (Attack, Discard) for index in INDEXES),
    PASS,
]


def positions(every=1):
    return [position for match in MATCHES for position in random_match(*match)[0]][::every]


def test_the_seeded_matches_reach_every_event_and_ending():
    happened = {event.public["type"] for position in positions() for event in position.events}
    assert happened == {
        *("place_card", "fuse", "attack", "discard", "end_turn", "timeout"),
        *("deck_refilled", "essence_filled", "turn_changed", "turn_skipped"),
    }
    endings = {position.result.reason for position in positions() if position.result}
    assert endings == {"field", "essences", "turn_limit", "timeouts"}


def test_cards_are_conserved_and_the_hand_stays_full():
    for position in positions():
        for player in position.state.players:
            cards = Counter(player.deck + player.hand + player.graveyard)
            for card in filter(None, player.field):
                cards[card.element] += {1: 1, 2: 2, 3: 4}[card.level]
            assert cards == dict.fromkeys(ELEMENTS, 8)
            assert len(player.hand) == 4


def test_the_prompt_holds_exactly_the_actions_to_which_there_is_no_objection():
    """The prompt and the refusals are written apart, so each checks the other."""
    for position in positions(every=5):
        if not position.result:
            state, seat = position.state, position.turn
            allowed = [action for action in CANDIDATES if not objection(state, seat, action)]
            assert Counter(position.prompt(seat)) == Counter(allowed)


def with_other_secrets(position, viewer, chance, exposed=()):
    """Change all that `viewer` may not see, but for the (seat, slot) pairs in `exposed`."""
    state = GAME.copy(position.state)
    state.seed = chance.randbytes(32)
    for seat, player in enumerate(state.players):
        player.deck = chance.choices(ELEMENTS, k=len(player.deck))
        if seat == viewer:
            continue
        player.hand = chance.choices(ELEMENTS, k=len(player.hand))
        for slot, card in enumerate(player.field):
            if card and not card.face_up and (seat, slot) not in exposed:
                player.field[slot] = replace(card, element=chance.choice(ELEMENTS))
    return replace(position, state=state)


def told(position, viewer):
    return position.view(viewer), position.prompt(viewer), position.events_for(viewer)


@pytest.mark.parametrize("viewer", [0, 1, Audience.SPECTATOR])
def test_secrets_change_no_view_and_no_prompt(viewer):
    chance = random.Random(1)
    for position in positions(every=3):
        assert told(with_other_secrets(position, viewer, chance), viewer) == told(position, viewer)


@pytest.mark.parametrize("seat", [0, 1])
def test_secrets_change_no_refusal(seat):
    chance = random.Random(2)
    for position in positions(every=17):
        twin = with_other_secrets(position, seat, chance)
        for action in CANDIDATES:
            expected = GAME.why_not(position.state, seat, action)
            assert GAME.why_not(twin.state, seat, action) == expected


def slots_shown_by(seat, action):
    if isinstance(action, Attack):
        return {(seat, action.attacker_index), (1 - seat, action.target_index)}
    if isinstance(action, Fuse):
        return {(seat, action.index1), (seat, action.index2)}
    return {(seat, action.position)} if isinstance(action, Discard) else set()


@pytest.mark.parametrize("viewer", [0, 1, Audience.SPECTATOR])
def test_a_move_gives_away_no_secret_but_the_cards_that_it_turns_over(viewer):
    chance = random.Random(3)
    compared = Counter()
    for position in positions(every=3):
        if position.result:
            continue
        seat = position.turn
        action = twin_action = chance.choice(position.prompt(seat))
        twin = with_other_secrets(position, viewer, chance, slots_shown_by(seat, action))
        if isinstance(action, PlaceCard) and seat == viewer:
            # The viewer is about to draw the top card, which a refill takes from the seed.
            twin.state.players[seat].deck[:1] = position.state.players[seat].deck[:1]
            twin.state.seed = position.state.seed
        elif isinstance(action, PlaceCard):
            twin_action = replace(action, card_index=chance.randrange(4))
        after, twin_after = position.after(seat, action), twin.after(seat, twin_action)
        # Face-down cards count towards a win, so a result rightly tells of them.
        if after.result == twin_after.result:
            assert told(twin_after, viewer) == told(after, viewer)
            compared[type(action)] += 1
    assert all(compared[kind] > 10 for kind in GAME.actions)
