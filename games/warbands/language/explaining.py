"""Says to a designer what is wrong with a text."""

from typing import NamedTuple

from games.interface import gettext_noop
from games.warbands.cards import CardType
from games.warbands.language.errors import BadText, Span
from games.warbands.language.lexer import UnknownName, rest_of_clause
from games.warbands.language.parser import END, NOT_UNDERSTOOD, Stuck, is_unknown_word
from games.warbands.language.spelling import did_you_mean
from games.warbands.language.vocabulary import KEYWORD_NAMES
from games.warbands.messages import Message

_UNFINISHED = gettext_noop('"%(words)s" is not finished.')
_MOST_LISTED = 6
_KEYWORDS = ", ".join(KEYWORD_NAMES.values())
_NAMES = {
    "NUMBER": gettext_noop("a number"),
    "KEYWORD": gettext_noop("a keyword"),
    "CARD_NAME": gettext_noop("the name of a creature"),
}
# What to say where all of these terminals could come. The first that fits is taken.
_ADVICE = {
    (".", "and"): gettext_noop('End the sentence there, or go on with "and" and another effect.'),
    ("on", "KEYWORD"): gettext_noop(
        'A sentence begins with a keyword (%(keywords)s), a trigger such as "On play:", or an '
        "effect (%(effects)s)."
    ),
    ("deal",): gettext_noop("An effect begins with one of these: %(effects)s."),
    ("all", "it"): gettext_noop(
        'A target is needed, such as "a creature", "a random enemy", "all friendly creatures" or '
        '"the enemy hero".'
    ),
    ("TAG",): gettext_noop(
        'A target is a "creature" or a "character". Before that may come "friendly", "enemy", '
        '"damaged", "undamaged" or a tag that some card of the set has.'
    ),
    ("KEYWORD", "+"): gettext_noop(
        'A change such as "+1/+1" or "-2 attack" is needed, or a keyword (%(keywords)s).'
    ),
    ("you", "damaged"): gettext_noop(
        'A trigger is needed, such as "When you play a spell:" or "Whenever a creature dies,".'
    ),
}
_EFFECTS = "deal, restore, give, gain, destroy, silence, freeze, return, take control, draw, summon"


class Finding(NamedTuple):
    message: Message
    words: str


def explain(
    fault: BadText, card_type: CardType, text: str, span: Span, sentence_start: int
) -> Finding:
    """For a fault with no mend. The positions are those in the text as it was typed."""
    if not isinstance(fault, Stuck):
        return Finding(fault.message, text[slice(*span)].strip())
    before = text[sentence_start : span[0]].strip()
    expected = fault.expected - {END}
    if "on" in expected and card_type in ("spell", "skill"):
        expected = frozenset({"deal"})
    if fault.is_unfinished:
        return Finding(Message(_UNFINISHED, words=before) + _advice(expected, fault), before)
    words = rest_of_clause(text, span[0])
    if fault.wrong.value in ("(", ")", "[", "]"):
        unpaired = gettext_noop('The bracket in "%(words)s" has no partner.')
        return Finding(Message(unpaired, words=words), words)
    if "TAG" in expected and is_unknown_word(fault) and text[slice(*span)].istitle():
        no_tag = gettext_noop('No card of the set has the tag "%(tag)s". Add it to a card\'s tags.')
        return Finding(Message(no_tag, tag=text[slice(*span)]), text[slice(*span)])
    if fault.wrong.value in ("if", "unless", "while"):
        no_if = gettext_noop(
            '"%(words)s" is not understood, because an effect has no condition. A target can have '
            'one, as in "a damaged creature with 3 or less attack".'
        )
        return Finding(Message(no_if, words=words), words)
    if "on" in expected and words.isalpha():
        expected = frozenset({"KEYWORD"})
    after = gettext_noop('"%(words)s" is not understood after "%(before)s".')
    refusal = Message(after if before else NOT_UNDERSTOOD, words=words, before=before)
    return Finding(refusal + _advice(expected, fault), words)


def explain_change(fault: BadText, typed: str, mended: str) -> Finding:
    """For a fault that other words would mend."""
    message = fault.message
    if isinstance(fault, Stuck):
        is_cut_short = fault.is_unfinished and mended.startswith(typed)
        message = Message(_UNFINISHED if is_cut_short else NOT_UNDERSTOOD, words=typed)
    elif isinstance(fault, UnknownName) and not mended.endswith(typed):
        message = Message(gettext_noop('The set has no creature or token "%(name)s".'), name=typed)
    return Finding(message + did_you_mean(mended), typed)


def _advice(expected: frozenset[str], fault: Stuck) -> Message:
    if expected == {"KEYWORD"}:
        return Message(gettext_noop("The keywords are %(keywords)s."), keywords=_KEYWORDS)
    if is_unknown_word(fault) or "deal" in expected or len(expected) > _MOST_LISTED:
        for terminals, advice in _ADVICE.items():
            if expected.issuperset(terminals):
                return Message(advice, keywords=_KEYWORDS, effects=_EFFECTS)
    *first, listed = [_named(terminal) for terminal in sorted(expected - {"_ALSO"})]
    joint = gettext_noop("%(one)s or %(other)s")
    for name in reversed(first):
        listed, joint = Message(joint, one=name, other=listed), "%(one)s, %(other)s"
    return Message(gettext_noop("Expected %(words)s."), words=listed)


def _named(terminal: str) -> Message:
    return Message(_NAMES.get(terminal, '"%(word)s"'), word=terminal)
