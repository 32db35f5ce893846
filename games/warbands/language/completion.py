"""Says what may come next in a text.

A phrase is offered only once the reader has understood some text that goes on with it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from games.warbands.cards import CardType
from games.warbands.language.english import with_article
from games.warbands.language.errors import BadText
from games.warbands.language.grammar import LITERALS
from games.warbands.language.lexer import Lexeme, Lexer
from games.warbands.language.parser import END, expected_after
from games.warbands.language.phrases import PHRASES, Phrase, bare, phrases_of
from games.warbands.language.reader import read_printable
from games.warbands.language.vocabulary import KEYWORD_SPELLINGS, MOST_TEXT, Vocabulary, split

MOST_CHOICES = 100
_LONGEST_PHRASE = 8  # in words
_LONGEST_ENDING = 14
# How a sentence is brought to an end: by the first of these that the grammar takes, again and
# again. Each makes sense on any card, so a text that they cannot finish has no ending.
_ENDINGS = {
    "TAG": "creature",
    END: "",
    "draw": "draw a card",
    "all": "all creatures",
    "KEYWORD": "Haste",
    "CARD_NAME": "1/1 Rat",
    "NUMBER": "1",
    **{word: word for word in (":", "dies", "have", "a", "attack", "to")},
}
# For somebody who types a wording that no phrase has, such as "At the start of your turn".
_SINGLE_WORDS = (
    *(bare("keyword", word, "KEYWORD") for word in KEYWORD_SPELLINGS),
    *(bare("next", word, word) for word in sorted(LITERALS)),
    bare("next", "1", "NUMBER"),
)


class Choice(NamedTuple):
    """The new text is the first `keep` characters of the old one, and then `words`."""

    phrase: Phrase
    keep: int
    template: str
    values: tuple[str, ...]  # of the phrase's blanks

    @property
    def words(self) -> str:
        return self.template.format(*self.values) if self.values else self.template


def is_whole(text: str, card_type: CardType, vocabulary: Vocabulary) -> bool:
    try:
        read_printable(text, card_type, vocabulary)
    except BadText:
        return False
    return len(text.strip()) <= MOST_TEXT


def complete(
    text: str, card_type: CardType, vocabulary: Vocabulary, *, typing: bool
) -> list[Choice]:
    """The phrases that may follow. While `typing`, also those that finish the last words."""
    if len(text) > MOST_TEXT:
        return []
    starts = [word.start for word in split(text)[-_LONGEST_PHRASE:]] if typing else []
    if not (typing and text[-1:].isalnum()):
        starts.append(len(text))
    for phrases in ((*PHRASES, *phrases_of(vocabulary)), _SINGLE_WORDS):
        tried = islice(_fitting(text, starts, phrases, card_type, vocabulary), MOST_CHOICES)
        choices = {text[: choice.keep] + choice.words: choice for choice in tried}
        if found := [
            choice
            for longer, choice in choices.items()
            if _can_end(longer, len(choice.values), card_type, vocabulary)
        ]:
            return found
    return []


def _fitting(
    text: str,
    starts: list[int],
    phrases: Iterable[Phrase],
    card_type: CardType,
    vocabulary: Vocabulary,
) -> Iterator[Choice]:
    for start in starts:
        typed = text[start:]
        lexemes, expected = _lexemes(text[:start], vocabulary)
        for phrase in phrases:
            if phrase.terminal not in expected:
                continue
            values = _values_in(typed, phrase)
            if values is not None and (typed or _is_usual(phrase, expected, card_type)):
                yield _placed(Choice(phrase, start, phrase.template, values), text, lexemes)


def _is_usual(phrase: Phrase, expected: frozenset[str], card_type: CardType) -> bool:
    """What is understood, but would only crowd the list, waits until its first letter is typed."""
    if "on" in expected:  # a sentence begins
        is_creature = card_type in ("creature", "token")
        return phrase.group in (("keyword", "when") if is_creature else ("what",))
    if "TAG" in expected:  # a target lacks its noun
        return phrase.group == "which" and phrase.terminal != "with"
    return phrase.template != "this turn" or "all" not in expected


def _values_in(typed: str, phrase: Phrase) -> tuple[str, ...] | None:
    """The blanks' values, if what was typed is a beginning of the phrase and not all of it."""
    rest, values = typed.casefold(), [blank.value for blank in phrase.blanks]
    parts = phrase.template.casefold().split("{}") if values else [phrase.template.casefold()]
    for index, part in enumerate(parts):
        if part.startswith(rest):
            return None if part == rest and index == len(values) else tuple(values)
        if not rest.startswith(part) or index == len(values):
            return None
        rest, least = rest[len(part) :], phrase.blanks[index].least
        number = least is not None and re.match(r"[+-]\d*" if least < 0 else r"\d+", rest)
        if not number:
            return None
        values[index] = number[0] if number[0][-1].isdigit() else f"{number[0]}1"
        rest = rest[number.end() :]
    return None


def _placed(choice: Choice, text: str, lexemes: list[Lexeme]) -> Choice:
    """Spaces, capitals, "a" or "an" and plurals, as English has them."""
    before, words = text[: choice.keep], choice.template
    terminals = [lexeme.terminal for lexeme in lexemes]
    if words in (".", ":", ","):
        return choice._replace(keep=len(before.rstrip()))
    if terminals[-1:] in ([], ["."]):
        words = words[0].upper() + words[1:]
    elif terminals[-1] == "a" and not before[lexemes[-1].end :].strip():
        article = with_article(choice.words).split()[0]
        article = article.capitalize() if before[lexemes[-1].start].isupper() else article
        return choice._replace(keep=lexemes[-1].start, template=f"{article} {words}")
    elif choice.phrase.terminal in ("creature", "character"):
        counters = [each for each in terminals if each in ("a", "another", "all", "your", "this")]
        words += "s" * (counters[-1] in ("all", "your"))
    is_joined = not before or before[-1].isspace() or before[-1] in "+-/"
    return choice._replace(template=words if is_joined else f" {words}")


def _can_end(text: str, blanks: int, card_type: CardType, vocabulary: Vocabulary) -> bool:
    for _ in range(_LONGEST_ENDING):
        _, expected = _lexemes(text, vocabulary)
        endings = [words for terminal, words in _ENDINGS.items() if terminal in expected]
        endings += sorted(expected & LITERALS)
        if not endings:
            return False
        if not endings[0]:
            # Each blank may yet get a second digit.
            return len(text) + blanks <= MOST_TEXT and is_whole(text, card_type, vocabulary)
        text += f" {endings[0]}"
    return False


def _lexemes(text: str, vocabulary: Vocabulary) -> tuple[list[Lexeme], frozenset[str]]:
    """Those of the text, and the terminals that could come next."""
    try:
        lexemes = list(Lexer(text, vocabulary))
    except BadText:
        return [], frozenset()
    return lexemes, expected_after(lexemes)
