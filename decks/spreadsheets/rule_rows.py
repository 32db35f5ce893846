"""A set's rule numbers in its spreadsheet: a row each, above the headings."""

from django.utils.translation import gettext as _
from msgspec.structs import asdict

from decks.spreadsheets import headings
from decks.spreadsheets.grid import BadFile, Line, listing, whole_number
from games.warbands.cards import Rules

# An export writes the first spelling.
_SPELLINGS = {
    "life": "starting life, life, hero life, starting health, vida inicial, vida",
    "deck_size": "deck size, cards in a deck, tamaño del mazo, cartas por mazo",
    "copies": "copies of a card, copies, max copies, copias de una carta, copias",
}
_RULES = headings.by_key(_SPELLINGS)


def read(lines: list[Line], notes: list[str]) -> dict[str, int]:
    rules: dict[str, int] = {}
    ignored = []
    for line in lines:
        label, *values = (cell.text.strip() for cell in line.cells.values())
        rule = _RULES.get(headings.key(label))
        if not rule or len(values) != 1:
            ignored.append(f"“{label[:40]}” ({line.number})")
            continue
        number = whole_number(values[0])
        if number is None or rule in rules:
            wrong = _("Row %(row)s sets a rule. Give each rule once, with a whole number.")
            raise BadFile(wrong % {"row": line.number})
        rules[rule] = number
    if ignored:
        note = _("These rows above the headings were not read: %(rows)s.")
        notes.append(note % {"rows": listing(ignored)})
    return rules


def write(rules: Rules) -> list[list[str]]:
    """Nothing for the usual rules, so that most files begin with their headings."""
    if rules == Rules():
        return []
    return [[_SPELLINGS[rule].split(",")[0], str(value)] for rule, value in asdict(rules).items()]
