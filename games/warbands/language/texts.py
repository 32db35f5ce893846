"""Reads the `text` column of a set. What was read is kept, since few texts change between saves."""

from functools import lru_cache

from games.interface import gettext_noop
from games.warbands.abilities import Text
from games.warbands.cards import Card, CardType
from games.warbands.language.errors import BadText
from games.warbands.language.explaining import explain
from games.warbands.language.mending import Diagnosis, diagnose
from games.warbands.language.reader import read_printable
from games.warbands.language.rows import Row
from games.warbands.language.vocabulary import MOST_TEXT, Vocabulary
from games.warbands.language.writer import write
from games.warbands.messages import Message

# How many characters may be read in search of suggestions for one set. After that a bad text gets
# only its first fault, until some before it are mended.
MOST_EFFORT = 60_000
_MOST_WRITTEN_BACK = 1000
_KEPT_VOCABULARIES = 16
_KEPT_TEXTS = 600  # for each vocabulary: more than a set has, or each would push out the next


class Texts:
    def __init__(self, creatures: tuple[str, ...], tags: tuple[str, ...]) -> None:
        self._with_names = _memory(creatures, tags)
        # Most texts summon nothing, and need not be read again when a creature is renamed.
        self._without_names = _memory((), tags)
        self._effort = 0

    def read(self, row: Row, card_type: CardType) -> Text:
        written = row.lines("text")
        memory = self._with_names if "summon" in written.casefold() else self._without_names
        read = memory.read(written[:_MOST_WRITTEN_BACK], card_type)
        if len(written) > MOST_TEXT and not _is_written_back(written, read, card_type):
            long = gettext_noop("A text has up to %(most)s characters. This has %(count)s.")
            row.refuse("text", Message(long, most=MOST_TEXT, count=len(written)))
            return Text()
        if isinstance(read, Text):
            return read
        if self._effort < MOST_EFFORT:
            diagnosis = self._with_names.diagnose(written, card_type)
            self._effort += diagnosis.effort
            read = diagnosis if diagnosis.findings else read
        for message, words in read.findings:
            row.refuse("text", message, words, read.suggestion)
        return Text()


def _is_written_back(written: str, read: Text | Diagnosis, card_type: CardType) -> bool:
    """Copies and exports hold a text as players read it, which may be longer than was typed."""
    return isinstance(read, Text) and write(Card("", card_type, 0, text=read), "en") == written


def vocabulary_of(creatures: tuple[str, ...], tags: tuple[str, ...]) -> Vocabulary:
    return _memory(creatures, tags).vocabulary


class _Memory:
    def __init__(self, vocabulary: Vocabulary) -> None:
        @lru_cache(_KEPT_TEXTS)
        def read(text: str, card_type: CardType) -> Text | Diagnosis:
            try:
                return read_printable(text, card_type, vocabulary)
            except BadText as fault:
                first = explain(
                    fault, card_type, text, fault.span or fault.sentence, fault.sentence[0]
                )
                return Diagnosis((first,), None, len(text))

        @lru_cache(_KEPT_TEXTS)
        def diagnosed(text: str, card_type: CardType) -> Diagnosis:
            return diagnose(text, card_type, vocabulary)

        self.vocabulary, self.read, self.diagnose = vocabulary, read, diagnosed


@lru_cache(_KEPT_VOCABULARIES)
def _memory(creatures: tuple[str, ...], tags: tuple[str, ...]) -> _Memory:
    return _Memory(Vocabulary(creatures, tags))
