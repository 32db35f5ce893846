"""Checks the heroes that a set's `hero` column names."""

from collections import Counter
from collections.abc import Iterable, Mapping

from games.interface import gettext_noop
from games.warbands.cards import Card, CardSet
from games.warbands.language.errors import Problem
from games.warbands.language.spelling import Speller, did_you_mean
from games.warbands.messages import Message

MOST_HEROES = 50  # each version stores a starter deck for each
MOST_SKILLS = 3
# What designers write in place of a hero for a card that all may use.
FOR_EVERY_HERO = ("neutral", "all", "any", "none", "neutrales", "todos", "todas", "ninguno")


def slips(cards: Mapping[int, Card]) -> Iterable[Problem]:
    """A misspelt name would make a new hero, whose one card nobody else could use."""
    counts = Counter(card.hero for card in cards.values() if card.hero)
    established = Speller(hero for hero, count in counts.items() if count >= 3)
    for row, card in cards.items():
        for meant in established.nearest(card.hero) if counts[card.hero] == 1 else ():
            if _is_slip(card.hero.casefold(), meant.casefold()):
                lone = gettext_noop('"%(words)s" would be a new hero, with only this card.')
                message = Message(lone, words=card.hero) + did_you_mean(meant)
                yield Problem(row, "hero", message, card.hero, meant)


def _is_slip(written: str, meant: str) -> bool:
    """Letters are swapped, or one is dropped or added. Mage and Sage may well be two heroes."""
    letters, others = Counter(written), Counter(meant)
    differing = "".join(((letters - others) + (others - letters)).elements())
    return len(differing) <= 1 and not any(map(str.isdigit, written + meant))


def problems(card_set: CardSet) -> Iterable[Problem]:
    rules = card_set.rules
    if (count := len(card_set.heroes)) > MOST_HEROES:
        crowd = gettext_noop("A set has up to %(most)s heroes. This one names %(count)s.")
        yield Problem(None, "hero", Message(crowd, most=MOST_HEROES, count=count))
        return
    for hero in card_set.heroes:
        most = len(card_set.usable_by(hero)) * rules.copies
        if most < rules.deck_size:
            yield _too_few_cards(card_set, hero, most)
        if (count := len(card_set.skills_of(hero))) > MOST_SKILLS:
            many = gettext_noop(
                "%(hero)s has %(count)s skills, counting those for all. A hero has up to %(most)s."
            )
            yield Problem(None, "hero", Message(many, hero=hero, count=count, most=MOST_SKILLS))


def _too_few_cards(card_set: CardSet, hero: str, most: int) -> Problem:
    size = card_set.rules.deck_size
    if any(card.hero for card in card_set.cards):
        few = gettext_noop(
            "%(hero)s cannot fill a deck of %(size)s cards, only of %(most)s. Add creatures or "
            "spells, or make decks smaller."
        )
        return Problem(None, "hero", Message(few, hero=hero, size=size, most=most))
    few = gettext_noop(
        "The set cannot fill a deck of %(size)s cards, only of %(most)s. Add creatures or spells, "
        "make decks smaller, or allow more copies."
    )
    return Problem(None, "deck_size", Message(few, size=size, most=most))
