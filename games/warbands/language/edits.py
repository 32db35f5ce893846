"""Small changes that might get a text past a fault, the likeliest first."""

from collections.abc import Iterator
from typing import NamedTuple

from games.warbands.language.errors import BadText
from games.warbands.language.lexer import UNKNOWN, UnknownName
from games.warbands.language.parser import Stuck
from games.warbands.language.plurals import plural, singular
from games.warbands.language.rewordings import rewordings
from games.warbands.language.spelling import Speller
from games.warbands.language.vocabulary import KEYWORD_SPELLINGS, SYNONYMS, UNITS, Vocabulary

# The terminals that people leave out, and how each is written between two words.
_LEFT_OUT = {
    "damage": " damage ",
    "card": " cards ",
    "life": " life ",
    "to": " to ",
    "+": " +",
    "a": " a ",
    "the": " the ",
    "of": " of ",
    ":": ": ",
    "_ALSO": ", ",
    "and": " and ",
    ".": ". ",
}


class Edit(NamedTuple):
    start: int
    end: int
    words: str
    is_long_shot: bool = False  # worth offering only if the rest of the sentence then fits

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.words + text[self.end :]


def edits_for(fault: BadText, text: str, vocabulary: Vocabulary) -> Iterator[Edit]:
    start, end = fault.span or fault.sentence
    if isinstance(fault, UnknownName):
        yield from _renamed(start, end, text, vocabulary)
    yield from (Edit(start, end, words, is_long_shot=True) for words in fault.instead)
    if not isinstance(fault, UnknownName):
        yield from _reworded(fault, text)
    if isinstance(fault, Stuck) and fault.wrong.terminal == UNKNOWN:
        for name in fault.understood[-1:]:
            if name.terminal == "CARD_NAME":  # "Wolf Cob" begins with another card's name
                yield from _renamed(name.start, end, text, vocabulary)
        for word in _spelt_like(text[start:end], fault.expected, vocabulary):
            yield Edit(start, end, _cased(word, text[start:end]))
    elif isinstance(fault, Stuck) and fault.sentence[0] < start:
        yield from _filled_in(fault, text)


def _renamed(start: int, end: int, text: str, vocabulary: Vocabulary) -> Iterator[Edit]:
    one = singular(text[start:end])
    for name in vocabulary.creature_speller.nearest(one):
        # A name with fewer words would drop one.
        if len(name.split()) >= len(one.split()):
            yield Edit(start, end, name if one == text[start:end] else plural(name))


def _reworded(fault: BadText, text: str) -> Iterator[Edit]:
    start, end = fault.span or fault.sentence
    first, last = fault.sentence
    sentence = text[first:last].replace("’", "'")
    for pattern, instead in rewordings():
        for found in pattern.finditer(sentence):
            if first + found.start() <= end and start <= first + found.end():
                words = _reworded_case(found.expand(instead), found[0], is_first=not found.start())
                yield Edit(first + found.start(), first + found.end(), words)


def _reworded_case(words: str, typed: str, is_first: bool) -> str:
    """The typed first word loses its capital if it is moved, as in "Give all Beasts"."""
    first_word = typed.split()[0]
    words = words.replace(f" {first_word} ", f" {first_word.lower()} ", 1)
    return _cased(words, typed) if is_first else words


def _cased(words: str, typed: str) -> str:
    return words[:1].upper() + words[1:] if typed[:1].isupper() else words


def _spelt_like(typed: str, expected: frozenset[str], vocabulary: Vocabulary) -> list[str]:
    words = [terminal for terminal in expected if terminal.islower()]
    words += [synonym for synonym, literal in SYNONYMS.items() if literal in words]
    words += KEYWORD_SPELLINGS if "KEYWORD" in expected else ()
    words += UNITS if "NUMBER" in expected else ()
    words += vocabulary.tag_speller.nearest(typed) if "TAG" in expected else ()
    return Speller(words).nearest(typed)


def _filled_in(fault: Stuck, text: str) -> Iterator[Edit]:
    before, wrong = fault.understood[-1], fault.wrong
    if fault.is_unfinished:
        if fault.expected in ({"damage"}, {"card"}, {"life"}):
            start, (terminal,) = fault.sentence[0], fault.expected
            yield Edit(start, before.end, text[start : before.end] + _LEFT_OUT[terminal].rstrip())
        return
    word = text[wrong.start : wrong.end]
    if before.terminal in (",", "and", "_ALSO"):
        earlier = fault.understood[-2]
        words = f"{text[earlier.start : earlier.end]}. {word}"
        yield Edit(earlier.start, wrong.end, words, is_long_shot=True)
    for terminal, between in _LEFT_OUT.items():
        if terminal in fault.expected:
            is_an = terminal == "a" and word[0].lower() in "aeiou"
            words = text[before.start : before.end] + (" an " if is_an else between) + word
            yield Edit(before.start, wrong.end, words, is_long_shot=True)
