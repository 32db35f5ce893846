"""Seeded nonsense, made by damaging good cells, since pure noise fails at its first word."""

import unicodedata
from random import Random

from games.kit.playing import seeded_match
from games.warbands.cards import Rules
from games.warbands.language.completion import complete
from games.warbands.language.mending import diagnose
from games.warbands.language.sheet import COLUMNS, BadCards, check_set, read_set
from games.warbands.language.writer import write
from tests.games.warbands.language.reading import VOCABULARY, read
from tests.games.warbands.language.test_mending import CREATURES, SPELLS
from tests.games.warbands.random_sets import random_card, random_set
from tests.games.warbands.table import GAME, lineup

ODD = (
    *"()[]{}.,:;/+-'\"%\\\0\n\r\t\u200b\u0301\u202e\ud800ßİǅ²٣🐺",
    *("%(words)s", "{}", "\\1", "9" * 40, "1e9", "a" * 70, "summon", "and", "e\u0301", "-1", ""),
)
WORDS = [word for text in (*CREATURES, *SPELLS) for word in text.split()]


def damaged(cell, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randint(0, len(cell))
        piece = chance.choice((chance.choice(ODD), f" {chance.choice(WORDS)} ", ""))
        cell = cell[:at] + piece + cell[at + chance.choice((0, 1, 1, 8)) :]
    return cell


def test_a_damaged_text_is_understood_or_has_its_words_named_and_any_suggestion_is_understood():
    chance, suggestions = Random(1), 0
    for card_type in ("creature", "spell") * 250:
        good = write(random_card(chance, "Card", card_type), "en")[:120]
        text = damaged(chance.choice((good, *chance.sample([*CREATURES, *SPELLS], 2))), chance)
        findings, suggestion, _ = diagnose(text, card_type, VOCABULARY)
        if suggestion or not findings:
            read(suggestion or text, card_type)
        suggestions += bool(suggestion)
        for message, words in findings:
            assert str(message)
            assert words, text
            assert words in unicodedata.normalize("NFC", text)
        complete(text[: chance.randint(0, 30)], card_type, VOCABULARY, typing=True)
    assert suggestions > 30


def cells_of(card):
    cells = {column: str(getattr(card, column)) for column in COLUMNS[:6]}
    return cells | {"tags": ", ".join(card.tags), "text": write(card, "en"), "art": ""}


def test_a_damaged_set_is_refused_or_can_be_played_and_each_suggestion_mends_its_cell():
    chance, played, mended = Random(2), 0, 0
    rules = Rules(10, 10, 4)
    good = [cells_of(card) for card in random_set(chance).cards]
    good = [cells | {"text": cells["text"] * (len(cells["text"]) <= 300)} for cells in good]
    for number in range(120):
        sheet = {row: dict(cells) for row, cells in enumerate(good, 2)}
        for cells in chance.sample(list(sheet.values()), chance.randint(1, 2)):
            column = chance.choice(COLUMNS)
            cells[column] = damaged(cells[column], chance)
        try:
            cards = read_set(sheet.items(), rules)
        except BadCards as refusal:
            for row, column, _, _, suggestion in refusal.problems:
                if suggestion is not None:
                    after = check_set((sheet | {row: sheet[row] | {column: suggestion}}).items())
                    assert (row, column) not in [problem[:2] for problem in after.problems]
                    mended += 1
        else:
            decks = chance.choices(list(cards.starter_decks.values()), k=2)
            assert seeded_match(GAME, number, lineup(cards, *decks)).positions[-1].result
            played += 1
    assert min(played, mended) > 5
