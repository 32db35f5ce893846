"""Turns a text into the grammar's terminals, and finds the names in it, which may hold any word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.interface import gettext_noop
from games.warbands.abilities import MOST
from games.warbands.language.errors import BadText
from games.warbands.language.grammar import LITERALS
from games.warbands.language.plurals import singular
from games.warbands.language.vocabulary import (
    KEYWORD_PHRASES,
    MOST_NAME,
    NUMBER_PHRASES,
    SYNONYMS,
    Vocabulary,
    Word,
    split,
)
from games.warbands.messages import Message

UNKNOWN = "UNKNOWN"
MOST_TOKEN_WORDS = 4
_ENDS = {".", "\n", ",", "and", "then", "with"}
# A token's name stops at these. Otherwise "a 1/1 Wolf for your opponent" would be one long name.
_NOT_IN_A_NAME = re.compile(
    "a|an|after|again|all|another|as|at|before|but|by|each|every|for|from|has|have|if|in|instead"
    "|into|is|it|its|next|on|or|per|plus|that|their|them|this|to|twice|under|unless|until|when"
    "|whenever|which|while|who|without|you|your|copy|copies|random|enemy|friendly"
)


class UnknownName(BadText):
    """A text summons a creature that the set lacks."""


class Lexeme(NamedTuple):
    terminal: str  # one of the grammar's literals, one that it declares, or UNKNOWN
    value: str | int
    start: int
    end: int


class Lexer:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.vocabulary = vocabulary
        self.words: list[Word] = []
        for word in split(text):
            before = self.words[-1].key if self.words else ""
            if (before, word.key) == (":", "\n"):
                continue  # a trigger on a line of its own
            if not word.is_reminder or (before, word.key) in vocabulary.neighbours:
                self.words.append(word)
        self.keys = [word.key for word in self.words]
        self.at = 0

    def __iter__(self) -> Iterator[Lexeme]:
        while self.at < len(self.keys):
            is_trigger = self._key(self.at - 1) == "you" or self._key(self.at + 1) == ":"
            lexeme = self._next()
            yield lexeme
            if lexeme.terminal == "summon" and not is_trigger:
                yield from self._summoned()

    def sentence_end(self, position: int) -> int:
        stops = (word.start for word in self.words if word.key in (".", "\n"))
        return next((stop for stop in stops if stop >= position), len(self.text))

    def _key(self, index: int) -> str:
        return self.keys[index] if 0 <= index < len(self.keys) else ""

    def _take(self, terminal: str, value: str | int, end: int) -> Lexeme:
        lexeme = Lexeme(terminal, value, self.words[self.at].start, self.words[end - 1].end)
        self.at = end
        return lexeme

    def _next(self) -> Lexeme:
        key, after = self.keys[self.at], self.at + 1
        if key in (",", "and"):
            end = after + (key == "," and self._key(after) == "and")
            if self._key(end) in ("+", "-") or KEYWORD_PHRASES.at(self.keys, end):
                return self._take("_ALSO", key, end)
        if (literal := SYNONYMS.get(key, key)) in LITERALS:
            return self._take(literal, literal, after)
        if number := self._number(self.at):
            if number[0] > MOST:
                much = gettext_noop('"%(number)s" is too much: numbers go up to %(most)s.')
                span = self.words[self.at].start, self.words[self.at].end
                raise BadText(Message(much, number=key, most=MOST), span, [str(MOST)])
            return self._take("NUMBER", *number)
        if keyword := KEYWORD_PHRASES.at(self.keys, self.at):
            return self._take("KEYWORD", *keyword)
        if tag := self.vocabulary.tag_phrases.at(self.keys, self.at):
            return self._take("TAG", *tag)
        return self._take(UNKNOWN, key, after)

    def _number(self, index: int) -> tuple[int, int] | None:
        key = self._key(index)
        if key.isascii() and key.isdigit():
            return int(key), index + 1
        return NUMBER_PHRASES.at(self.keys, index)

    def _numbers_end(self, index: int) -> int | None:
        """Where a token's "2/2" ends, if one begins here."""
        attack = self._number(index)
        life = attack and self._key(attack[1]) == "/" and self._number(attack[1] + 1)
        return life[1] if life else None

    def _summoned(self) -> Iterator[Lexeme]:
        count = (1, self.at + 1) if self._key(self.at) in ("a", "an") else self._number(self.at)
        if not count or self._key(count[1]) == "/":
            count = (1, self.at)
        how_many, after_count = count
        names = self.vocabulary.creature_phrases
        # A name may itself begin with a number, as "Two Heads" does.
        whole, counted = names.at(self.keys, self.at), names.at(self.keys, after_count)
        if whole and (not counted or whole[1] >= counted[1]):
            yield self._take("CARD_NAME", *whole)
            return
        numbers_end = None if counted else self._numbers_end(after_count)
        while self.at < (numbers_end or after_count):
            yield self._next()
        if counted:
            yield self._take("CARD_NAME", *counted)
        elif numbers_end:
            yield self._token_name(how_many)
        elif self._key(self.at) not in ("", ".", "\n"):
            raise self._no_such_creature()

    def _token_name(self, how_many: int) -> Lexeme:
        end = self.at
        while (key := self._key(end)) and key not in _ENDS and not _NOT_IN_A_NAME.fullmatch(key):
            if not (key[0].isalpha() or (key == "-" and self._is_hyphen(end))):
                break
            end += 1
        if end == self.at:
            start, stop = self.words[end - 3].start, self.words[end - 1].end
            nameless = gettext_noop(
                'A name must follow "%(numbers)s", as in "summon a %(numbers)s Wolf".'
            )
            raise BadText(Message(nameless, numbers=self.text[start:stop]), (start, stop))
        words = " ".join(self.keys[self.at : end]).replace(" - ", "-").split()
        name = " ".join(
            word if index and word in ("of", "the") else word.capitalize()
            for index, word in enumerate(words)
        )
        name = name if how_many == 1 else singular(name)
        if len(words) > MOST_TOKEN_WORDS or len(name) > MOST_NAME:
            long = gettext_noop(
                '"%(name)s" is too long for the name of a token, which has up to %(words)s words '
                "and %(most)s characters."
            )
            raise BadText(
                Message(long, name=name, words=MOST_TOKEN_WORDS, most=MOST_NAME),
                (self.words[self.at].start, self.words[end - 1].end),
            )
        return self._take("TOKEN_NAME", name, end)

    def _is_hyphen(self, index: int) -> bool:
        if index == self.at or not self._key(index + 1)[:1].isalpha():
            return False
        before, dash, after = self.words[index - 1 : index + 2]
        return before.end == dash.start and dash.end == after.start

    def _no_such_creature(self) -> BadText:
        start = self.words[self.at].start
        name = re.split(r"(?i)\s+(?:and|then|with|for)\s", rest_of_clause(self.text, start))[0]
        unknown = gettext_noop(
            'The set has no creature or token "%(name)s". Add one, or give it an attack and a '
            "life here."
        )
        span = (start, start + len(name))
        return UnknownName(Message(unknown, name=name), span, [f"1/1 {name}"])


def rest_of_clause(text: str, start: int) -> str:
    """What was typed from a position to the next comma or the sentence's end."""
    clause = re.match(r".[^.,:\n\r]*", text[start:], re.DOTALL)
    return clause[0].strip() if clause else ""
