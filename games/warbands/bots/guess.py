"""A state that can be played, built from nothing but one seat's sight."""

from games.interface import Sight
from games.warbands.cards import MOST_COST, Card, Deck
from games.warbands.known import Known
from games.warbands.state import Held, Player, SetVersion, State

# Stands for each hidden card. It counts as a card in hand, but no plan may play it.
UNKNOWN = Card("", "spell", MOST_COST)


def guess(sight: Sight, seed: bytes) -> State:
    """The seat must be on turn. `seed` stands for the match's own, which is secret."""
    known: Known = sight.known
    return State(
        seed=seed,
        card_set=SetVersion(**sight.view["set"]),
        rules=known.rules,
        cards=known.cards,
        players=(_player(sight, 0), _player(sight, 1)),
        turn=sight.seat,
        turn_number=sight.view["turn_number"],
        next_id=known.next_id,
        steps=known.steps,
        work_limit=known.work_left,
    )


def _player(sight: Sight, seat: int) -> Player:
    known: Known = sight.known
    seen = sight.view["players"][seat]
    deck = [UNKNOWN] * seen["deck_count"]
    if seat == sight.seat:
        deck_list, hand = known.deck, known.hand[:]
        if deck and known.undrawn[0].name == known.undrawn[-1].name:
            deck = known.undrawn[:]  # all alike, so their order is no secret
    else:
        deck_list, hand = Deck(seen["hero"], {}), [Held(-1, UNKNOWN)] * seen["hand_count"]
    return Player(
        seat=seat,
        deck_list=deck_list,
        skills=tuple(known.cards[skill["name"]] for skill in seen["skills"]),
        full_life=seen["full_life"],
        deck=deck,
        hand=hand,
        field=[creature.copy() for creature in known.fields[seat]],
        graveyard=tuple(seen["graveyard"]),
        damage=seen["full_life"] - seen["life"],
        energy=seen["energy"],
        energy_limit=seen["energy_limit"],
        fatigue=seen["fatigue"],
        used_skills=tuple(skill["name"] for skill in seen["skills"] if skill["used"]),
    )
