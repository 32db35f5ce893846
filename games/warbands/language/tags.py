"""Reads the `tags` column of a set."""

import re
from functools import lru_cache

from games.interface import gettext_noop
from games.warbands.language.rows import Row, Spellings
from games.warbands.language.spelling import did_you_mean
from games.warbands.language.vocabulary import (
    KEYWORD_PHRASES,
    LANGUAGE_WORDS,
    MOST_NAME,
    MOST_TEXT,
    keys_of,
)
from games.warbands.messages import Message

MOST_TAGS = 10
MOST_TAGS_IN_A_SET = 500
_SINGLE_WORD = re.compile(r"[^\W\d_ʼ][^\W_]*(?:['’-][^\W\d_]+)*")
_SEPARATORS = re.compile(r"[\s,;/|&+#.]+")


def read_tags(row: Row, known: Spellings) -> tuple[str, ...]:
    """The good ones, as the set first spelt them. Adds new ones to `known`."""
    written = [tag.strip() for tag in row["tags"].split(",") if tag.strip()]
    if len(written) > MOST_TAGS:
        many = gettext_noop("A card has up to %(most)s tags.")
        row.refuse_cell("tags", Message(many, most=MOST_TAGS))
    tags = []
    for tag in written[:MOST_TAGS]:
        if fault := tag_fault(tag[: MOST_NAME + 1]):
            suggestion = _with_commas(row["tags"])
            advice = fault + did_you_mean(suggestion) if suggestion else fault
            row.refuse("tags", advice, tag[:MOST_TEXT], suggestion)
        elif tag in known or len(known) < MOST_TAGS_IN_A_SET:
            tags.append(known.first(tag))
        else:
            many = gettext_noop("A set has up to %(most)s different tags.")
            row.refuse("tags", Message(many, most=MOST_TAGS_IN_A_SET), tag)
    return tuple(dict.fromkeys(tags))


@lru_cache(2 * MOST_TAGS_IN_A_SET)
def tag_fault(tag: str) -> Message | None:
    keys = keys_of(tag)
    if len(tag) > MOST_NAME:
        return Message(gettext_noop("A tag has up to %(most)s characters."), most=MOST_NAME)
    if (keyword := KEYWORD_PHRASES.at(keys, 0)) and keyword[1] == len(keys):
        fault = gettext_noop('"%(tag)s" is a keyword, not a tag. Write it in the card\'s text.')
    elif not _SINGLE_WORD.fullmatch(tag):
        fault = gettext_noop('"%(tag)s" is not a single word. Put commas between tags.')
    elif keys[0] in LANGUAGE_WORDS:
        taken = gettext_noop('"%(tag)s" cannot be a tag: card texts use the word "%(word)s".')
        return Message(taken, tag=tag, word=keys[0])
    else:
        return None
    return Message(fault, tag=tag)


def _with_commas(cell: str) -> str | None:
    tags = [tag for tag in _SEPARATORS.split(cell) if tag]
    is_good = len(tags) <= MOST_TAGS and not any(tag_fault(tag[: MOST_NAME + 1]) for tag in tags)
    return ", ".join(tags) if tags and is_good else None
