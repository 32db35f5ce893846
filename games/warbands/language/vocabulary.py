"""The words that a text may use: the language's own, and the names and tags of its set."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from games.warbands.abilities import KEYWORDS, Keyword
from games.warbands.language.grammar import LITERALS
from games.warbands.language.plurals import plural, singular
from games.warbands.language.spelling import Speller

T = TypeVar("T")

MOST_NAME = 40
MOST_TEXT = 300
KEYWORD_NAMES: dict[Keyword, str] = {word: word.replace("_", " ").title() for word in KEYWORDS}
KEYWORD_SPELLINGS: dict[str, Keyword] = {name: word for word, name in KEYWORD_NAMES.items()} | {
    "Taunt": "guard",
    "Charge": "haste",
    "Windfury": "twin_strike",
    "Divine Shield": "shield",
    "Ward": "shield",
    "Poisonous": "lethal",
    "Deathtouch": "lethal",
    "Lifesteal": "drain",
    "Trample": "breakthrough",
}
SYNONYMS = {
    "\n": ".",
    "an": "a",
    "has": "have",
    "health": "life",
    "lives": "life",
    "mana": "energy",
    "minion": "creature",
    "minions": "creature",
    "owners": "owner's",
} | {
    plural(noun): noun
    for noun in ("card", "character", "creature", "damage", "enemy", "energy", "hand", "spell")
}
UNITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS = {word: n for n, word in enumerate((*UNITS, *_TEENS, "eighteen", "nineteen"))} | {
    f"{ten}{joint}{UNITS[unit]}" if unit else ten: 10 * tens + unit
    for tens, ten in enumerate(_TENS, 2)
    for unit in range(10)
    for joint in " -"
}

# What word processors and phones type. Each stands for one character, so that positions hold.
_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("‘’ʼ´`", "'")
    | dict.fromkeys("−‐‑‒–—", "-")
    | dict.fromkeys("\r\v\u2028\u2029", "\n")
    | dict.fromkeys('"“”„\u200b\ufeff', " ")
)
_REMINDER = r"\((?:[^()]|\([^()]*\))*\)|\[[^\[\]]*\]"
_WORD = re.compile(rf"{_REMINDER}|[0-9]+|[^\W\d_]+(?:'[^\W\d_]+)*|\n|[^\s']")


class Word(NamedTuple):
    key: str  # the same however it was typed
    start: int
    end: int

    @property
    def is_reminder(self) -> bool:
        return len(self.key) > 1 and self.key[0] in "(["


def split(text: str) -> list[Word]:
    """Words, numbers, signs and whole reminders. Spaces and quotation marks are left out."""
    found = _WORD.finditer(text.translate(_TYPOGRAPHY))
    return [Word(word[0].casefold(), *word.span()) for word in found]


def keys_of(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in split(text))


def tidy(text: str) -> str:
    """A cell with single spaces, and with accents stored in one way."""
    return " ".join(unicodedata.normalize("NFC", text).split())


class Phrases(Generic[T]):
    """Finds the longest of some phrases. Of two that are spelt alike, the later one counts."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        self._meanings = {keys_of(phrase): meaning for phrase, meaning in meanings}
        self._longest = max(map(len, self._meanings), default=0)

    def at(self, keys: Sequence[str], start: int) -> tuple[T, int] | None:
        """What the phrase at `start` means, and where it ends."""
        for end in range(min(len(keys), start + self._longest), start, -1):
            if (phrase := tuple(keys[start:end])) in self._meanings:
                return self._meanings[phrase], end
        return None


NUMBER_PHRASES = Phrases(_NUMBERS.items())
KEYWORD_PHRASES = Phrases(KEYWORD_SPELLINGS.items())
LANGUAGE_WORDS = frozenset(
    key
    for phrase in (*LITERALS, *SYNONYMS, *KEYWORD_SPELLINGS, *_NUMBERS)
    for key in keys_of(phrase)
    if key[0].isalpha()
)


class Vocabulary:
    """What a set adds to the language: its tags, and the cards that can be summoned."""

    def __init__(self, creatures: Iterable[str] = (), tags: Iterable[str] = ()) -> None:
        self.creatures = tuple(creatures)
        self.tags = tuple(tags)
        self.creature_phrases = Phrases(_with_plurals(self.creatures))
        singulars = ((singular(tag), tag) for tag in self.tags)  # of a tag such as "Beasts"
        self.tag_phrases = Phrases((*singulars, *_with_plurals(self.tags)))
        self.creature_speller = Speller(self.creatures)
        self.tag_speller = Speller(self.tags)
        # Brackets that are part of a name, as in "Wolf (Elder)", are no reminder.
        self.neighbours = {pair for name in self.creatures for pair in pairwise(keys_of(name))}


def _with_plurals(names: Sequence[str]) -> Iterator[tuple[str, str]]:
    """A name comes after all plurals, so that it wins over one that is spelt the same."""
    yield from ((f"{name}s", name) for name in names)
    yield from ((f"{name}es", name) for name in names if name.endswith(("s", "o")))
    yield from ((plural(name), name) for name in names)
    yield from ((name, name) for name in names)
