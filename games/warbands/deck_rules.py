"""What makes a deck playable, and how to finish one."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass

from games.interface import gettext_noop
from games.warbands.cards import Card, CardSet, Deck

_MESSAGES = {
    "unknown_hero": gettext_noop("This set has no hero called %(hero)s."),
    "unknown_card": gettext_noop("This set has no card called %(card)s."),
    "not_for_decks": gettext_noop("%(card)s is a token or a skill, which no deck may hold."),
    "wrong_hero": gettext_noop("Only %(hero)s may use %(card)s."),
    "bad_count": gettext_noop("The number of copies of %(card)s must be 1 or more."),
    "too_many_copies": gettext_noop("Too many copies of %(card)s: %(count)s, of %(most)s allowed."),
    "too_few_cards": gettext_noop("The deck has %(count)s of the %(size)s cards that it needs."),
    "too_many_cards": gettext_noop("The deck has %(count)s cards, and may have only %(size)s."),
}
# How many of 30 cards cost 1 or less, 2, 3, and so on up to 7 or more.
_CURVE = {1: 4, 2: 7, 3: 6, 4: 5, 5: 4, 6: 2, 7: 2}
_SPELL_SHARE = 1 / 3


@dataclass(frozen=True)
class DeckProblem:
    code: str
    card: str | None
    message: str  # in English, to be translated and then filled with `params`
    params: dict[str, str | int]

    def __str__(self) -> str:
        return self.message % self.params


def problems(card_set: CardSet, deck: Deck) -> list[DeckProblem]:
    """All that keeps a deck from being played."""
    found = []

    def add(code: str, card: str | None = None, **params: str | int) -> None:
        named = params if card is None else {"card": card, **params}
        found.append(DeckProblem(code, card, _MESSAGES[code], named))

    rules = card_set.rules
    if deck.hero not in card_set.heroes:
        add("unknown_hero", hero=deck.hero)
    for name, count in deck.cards.items():
        card = card_set.by_name.get(name)
        if card is None:
            add("unknown_card", name)
        elif card.type not in ("creature", "spell"):
            add("not_for_decks", name)
        elif card.hero not in ("", deck.hero):
            add("wrong_hero", name, hero=card.hero)
        elif count < 1:
            add("bad_count", name)
        elif count > rules.copies:
            add("too_many_copies", name, count=count, most=rules.copies)
    size = sum(max(count, 0) for count in deck.cards.values())
    if size != rules.deck_size:
        code = "too_few_cards" if size < rules.deck_size else "too_many_cards"
        add(code, count=size, size=rules.deck_size)
    return found


def fill(card_set: CardSet, deck: Deck) -> Deck:
    """Keeps what is legal, and adds cards where the cost curve lacks them most.

    A deck whose hero has left the set goes to the set's first hero.
    """
    rules = card_set.rules
    hero = deck.hero if deck.hero in card_set.heroes else card_set.heroes[0]
    usable = {card.name: card for card in card_set.usable_by(hero)}
    chosen = [
        usable[name]
        for name, count in deck.cards.items()
        if name in usable
        for _ in range(min(count, rules.copies))
    ][: rules.deck_size]
    copies = Counter(card.name for card in chosen)
    steps = Counter(map(_step, chosen))
    spells = sum(card.type == "spell" for card in chosen)
    piles = _piles([card for card in usable.values() if copies[card.name] < rules.copies], chosen)

    def rank(pile: deque[Card]) -> tuple[float, bool, bool]:
        card = pile[0]
        is_extra_spell = card.type == "spell" and spells >= rules.deck_size * _SPELL_SHARE
        return (steps[_step(card)] + 0.5) / _CURVE[_step(card)], is_extra_spell, not card.hero

    while copies.total() < rules.deck_size and any(piles):
        pile = min(filter(None, piles), key=rank)
        card = pile[0]
        copies[card.name] += 1
        steps[_step(card)] += 1
        spells += card.type == "spell"
        if copies[card.name] == rules.copies:
            pile.popleft()
        elif copies[card.name] % 2 == 0:
            pile.rotate(-1)  # where a set allows many copies, still vary the cards
    return Deck(hero, dict(copies))


def _piles(cards: list[Card], chosen: list[Card]) -> list[deque[Card]]:
    """By cost and type. The hero's own cards are on top, then those with a tag of the deck."""
    tags = {tag for card in chosen for tag in card.tags}
    piles: defaultdict[tuple[int, str], deque[Card]] = defaultdict(deque)
    for card in sorted(cards, key=lambda card: (not card.hero, tags.isdisjoint(card.tags))):
        piles[_step(card), card.type].append(card)
    return list(piles.values())


def _step(card: Card) -> int:
    return min(max(card.cost, min(_CURVE)), max(_CURVE))
