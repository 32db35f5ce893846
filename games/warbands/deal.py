"""A match's setup, and the deal that it gives.

A setup holds every card that can appear, as typed values. So a match replays with no database, and
whatever becomes of its set or of the grammar.
"""

from collections.abc import Iterable, Mapping

import msgspec

from games.interface import Json, Lineup
from games.shuffle import shuffled
from games.warbands import deck_rules, zones
from games.warbands.abilities import Summon
from games.warbands.cards import Card, CardSet, Deck, Rules
from games.warbands.move import Move
from games.warbands.state import Player, SetVersion, State

OPENING_HANDS = (3, 5)


class Setup(msgspec.Struct, frozen=True):
    set: SetVersion
    rules: Rules
    cards: tuple[Card, ...]
    decks: tuple[Deck, Deck]


def setup_for(lineup: Lineup) -> Json:
    if lineup.card_set is None:
        raise ValueError("A match of Warbands needs a set of cards.")
    card_set: CardSet = lineup.card_set.content
    first, second = (Deck(each.hero, dict(each.deck)) for each in lineup.entrants if each)
    brought: list[Card] = []
    for deck in (first, second):
        if problems := deck_rules.problems(card_set, deck):
            raise ValueError(" ".join(map(str, problems)))
        brought += [*map(card_set.by_name.__getitem__, deck.cards), *card_set.skills_of(deck.hero)]
    needed = with_summoned(brought, card_set.by_name)
    cards = tuple(card for card in card_set.cards if card.name in needed)
    version = SetVersion(lineup.card_set.id, lineup.card_set.version)
    setup = Setup(version, card_set.rules, cards, (first, second))
    return msgspec.json.decode(msgspec.json.encode(setup), type=Json)


def with_summoned(cards: Iterable[Card], printed: Mapping[str, Card]) -> dict[str, Card]:
    """By name: these cards, those that they summon, and so on."""
    found: dict[str, Card] = {}
    waiting = list(cards)
    while waiting:
        card = waiting.pop()
        if card.name not in found:
            found[card.name] = card
            waiting += [printed[name] for name in summoned_by(card)]
    return found


def summoned_by(card: Card) -> list[str]:
    effects = (effect for ability in card.text.abilities for effect in ability.effects)
    return [e.creature for e in effects if isinstance(e, Summon) and isinstance(e.creature, str)]


def deal(seed: bytes, stored: Json) -> State:
    setup = msgspec.convert(stored, Setup)
    card_set = CardSet(setup.rules, setup.cards)
    _check(card_set, setup.decks)
    first, second = (_player(seed, seat, card_set, deck) for seat, deck in enumerate(setup.decks))
    state = State(seed, setup.set, setup.rules, card_set.by_name, (first, second))
    move = Move(state)
    for player, size in zip(state.players, OPENING_HANDS, strict=True):
        for _ in range(size):
            zones.draw(move, player)
    return state


def _check(card_set: CardSet, decks: Iterable[Deck]) -> None:
    """A setup may come from anybody's file. It is not held to the rules for building a deck that
    could change, since a stored match must always replay."""
    summoned = {name for card in card_set.cards for name in summoned_by(card)}
    for card in card_set.cards:
        is_creature = card.type in ("creature", "token")
        if (is_creature and card.life < 1) or (card.name in summoned and not is_creature):
            raise ValueError(f"{card.name!r} cannot enter a field.")
    if missing := summoned - card_set.by_name.keys():
        raise ValueError(f"The setup lacks the cards {sorted(missing)}.")
    for deck in decks:
        usable = {card.name for card in card_set.usable_by(deck.hero)}
        counts, rules = deck.cards.values(), card_set.rules
        fits = sum(counts) == rules.deck_size and all(1 <= n <= rules.copies for n in counts)
        if not (fits and deck.cards.keys() <= usable):
            raise ValueError(f"The deck of {deck.hero!r} does not fit the set.")


def _player(seed: bytes, seat: int, card_set: CardSet, deck: Deck) -> Player:
    # By name, since a database may give a deck's names back in any order.
    cards = [card_set.by_name[name] for name in sorted(deck.cards) for _ in range(deck.cards[name])]
    skills = tuple(card_set.skills_of(deck.hero))
    return Player(seat, deck, skills, card_set.rules.life, shuffled(cards, seed, f"deck/{seat}"))
