"""Time the check of a set of 500 cards, and print it as Markdown: docs/games/card-text.md."""

import time
from collections.abc import Callable
from itertools import count, cycle
from statistics import median

from decks.shipped import core_set
from games.warbands.language.sheet import MOST_CARDS, check_set
from games.warbands.language.vocabulary import MOST_TEXT
from games.warbands.language.writer import write

Rows = list[dict[str, str]]
RUNS = 5
_fresh = count()


def good_rows() -> Rows:
    """The core set's cards over and over. A new tag and reminders make each text a new one."""
    tag, cards = f"Tag{next(_fresh)}", [card for card in core_set().cards if card.type != "skill"]
    return [
        {
            "name": card.name if row < len(cards) else f"{card.name} {tag} {row}",
            **{column: str(getattr(card, column)) for column in ("type", "cost", "attack", "life")},
            "tags": ", ".join((*card.tags, tag)),
            "text": f"{write(card, 'en')} ({row})",
        }
        for row, card in zip(range(MOST_CARDS), cycle(cards))
    ]


def bad_rows(filler: str, fault: str) -> Rows:
    """Each text is as long as a text may be, and ends in its faults."""
    start = filler * ((MOST_TEXT - len(fault) - 6) // len(filler))
    return [cells | {"text": f"({row}) {start}{fault}"} for row, cells in enumerate(good_rows())]


def saved(column: str) -> Rows:
    """A set that was checked, with one cell changed since."""
    rows = good_rows()
    check_set(enumerate(rows, 2))
    next(cells for cells in reversed(rows) if cells["type"] == "creature")[column] += " (new)"
    return rows


CASES: dict[str, Callable[[], Rows]] = {
    "A good set, for the first time": good_rows,
    "The same, after a change to one text": lambda: saved("text"),
    "The same, after a change to a creature's name": lambda: saved("name"),
    "Every text is 300 characters that end in typos": lambda: bad_rows(
        "Draw a card. ", "Drw a crad. Deal 2 dmg to evry enemey."
    ),
    "Every text is 300 characters of unknown names": lambda: bad_rows("Summon a Gret Wolg. ", ""),
    "Every text is 300 characters that are out of place": lambda: bad_rows(
        "Draw a card. ", "On death: freeze it."
    ),
}


def milliseconds(rows: Rows) -> float:
    start = time.process_time()
    check_set(enumerate(rows, 2))
    return (time.process_time() - start) * 1000


def main() -> None:
    print("| Set | CPU |\n|---|--:|")
    for name, rows in CASES.items():
        print(f"| {name} | {median(milliseconds(rows()) for _ in range(RUNS)):,.0f} ms |")


if __name__ == "__main__":
    main()
