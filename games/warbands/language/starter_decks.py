"""Reads a set's starter decks from rows of a deck, its hero, a card and a count."""

from collections.abc import Iterable, Mapping
from itertools import islice

from msgspec.structs import replace

from games.interface import gettext_noop
from games.warbands import deck_rules
from games.warbands.abilities import MOST
from games.warbands.cards import CardSet, Deck
from games.warbands.language.errors import Problem
from games.warbands.language.rows import Row, Spellings, filled
from games.warbands.messages import Message

COLUMNS = ("deck", "hero", "card", "count")
MOST_ROWS = 3000


def read_decks(
    rows: Iterable[tuple[int, Mapping[str, str]]], card_set: CardSet, problems: list[Problem]
) -> dict[str, Deck]:
    """Adds what is wrong to `problems`."""
    sheet = list(islice(filled(rows, COLUMNS, problems), MOST_ROWS + 1))
    if len(sheet) > MOST_ROWS:
        too_many = gettext_noop("Starter decks have up to %(most)s rows in all.")
        sheet[-1].refuse("deck", Message(too_many, most=MOST_ROWS))
        return {}
    names, heroes, cards = Spellings(), Spellings(card_set.heroes), Spellings(card_set.by_name)
    by_deck: dict[str, list[Row]] = {}
    for row in sheet:
        by_deck.setdefault(names.first(row.name("deck")), []).append(row)
    return {name: _deck(name, own, card_set, heroes, cards) for name, own in by_deck.items()}


def _deck(
    name: str, rows: list[Row], card_set: CardSet, heroes: Spellings, cards: Spellings
) -> Deck:
    deck = Deck(heroes.first(rows[0]["hero"] or card_set.heroes[0]), {})
    card_rows: dict[str | None, Row] = {}
    for row in rows:
        if row["hero"] and heroes.first(row["hero"]) != deck.hero:
            second = gettext_noop("%(deck)s: its hero is %(hero)s, and a deck has only one.")
            row.refuse("hero", Message(second, deck=name, hero=deck.hero))
        card = cards.first(row.name("card"))
        deck.cards[card] = deck.cards.get(card, 0) + row.whole("count", 1, MOST)
        card_rows[card] = row
    for problem in deck_rules.problems(card_set, deck):
        row = card_rows.get(problem.card, rows[0])
        message = Message("%(deck)s:", deck=name) + Message(problem.message, **problem.params)
        row.refuse("card" if problem.card else "deck", message)
    return deck


def for_every_hero(decks: dict[str, Deck], card_set: CardSet) -> dict[str, Deck]:
    decks = dict(decks)
    for hero in card_set.heroes:
        if all(deck.hero != hero for deck in decks.values()):
            name = hero
            while name in decks:
                name += " +"
            decks[name] = _varied(card_set, hero)
    return decks


def _varied(card_set: CardSet, hero: str) -> Deck:
    """A designer wants to meet every card. So each deck has its hero's cards and a share of the
    others if those fit, and takes one copy of each card before any second."""
    usable, heroes = card_set.usable_by(hero), card_set.heroes
    share = [card for card in usable if not card.hero][heroes.index(hero) :: len(heroes)]
    wanted = {card.name: 1 for card in (*(card for card in usable if card.hero), *share)}
    deck = Deck(hero, wanted if len(wanted) <= card_set.rules.deck_size else {})
    one_each = CardSet(replace(card_set.rules, copies=1), card_set.cards)
    return deck_rules.fill(card_set, deck_rules.fill(one_each, deck))
