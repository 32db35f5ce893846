"""Small sets for tests, one card a line."""

from games.warbands.cards import Rules
from games.warbands.language.sheet import COLUMNS, BadCards, read_set


def rows(*lines):
    """Each line is cells between bars, in the columns' order. The first is row 2."""
    return [
        (number, dict(zip(COLUMNS, map(str.strip, line.split("|")), strict=False)))
        for number, line in enumerate(lines, 2)
    ]


def card_set(*lines, **rules):
    """A set of lines such as "Wolf | creature | 2 | 3 | 2 | Druid | Beast | Haste."

    If they are too few for a deck, plain 1/1 creatures "Filler 1", "Filler 2"... are added.
    """
    rules = Rules(**rules)
    try:
        return read_set(rows(*lines), rules)
    except BadCards as refusal:
        if any(problem.row for problem in refusal.problems):
            raise
    needed = -(-rules.deck_size // rules.copies)
    fillers = (f"Filler {number} | creature | 1 | 1 | 1" for number in range(1, needed + 1))
    return read_set(rows(*lines, *fillers), rules)
