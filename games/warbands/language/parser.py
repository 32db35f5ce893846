"""Runs the grammar over a text, and says what may come next where it stops."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import takewhile

from lark import Lark, Token, UnexpectedToken

from games.interface import gettext_noop
from games.warbands.language.builder import Builder, Sentence
from games.warbands.language.errors import BadText, Span
from games.warbands.language.grammar import GRAMMAR
from games.warbands.language.lexer import UNKNOWN, Lexeme, Lexer
from games.warbands.messages import Message

END = "$END"
NOT_UNDERSTOOD = gettext_noop('"%(words)s" is not understood.')


class Stuck(BadText):
    """The grammar has no place for a word, or the sentence ends too soon."""

    def __init__(self, text: str, understood: list[Lexeme], wrong: Lexeme) -> None:
        words = text[wrong.start : wrong.end]
        super().__init__(Message(NOT_UNDERSTOOD, words=words), (wrong.start, wrong.end))
        self.understood, self.wrong = understood, wrong

    @property
    def is_unfinished(self) -> bool:
        return self.wrong.terminal in (".", END)

    @property
    def expected(self) -> frozenset[str]:
        return expected_after(self.understood)


def is_unknown_word(fault: BadText) -> bool:
    return isinstance(fault, Stuck) and fault.wrong.terminal == UNKNOWN


def parse(lexer: Lexer) -> list[tuple[Sentence, Span]]:
    """Each sentence, and where it stands. Raises BadText."""
    understood: list[Lexeme] = []
    try:
        sentences = _feed(lexer, understood)
    except BadText as fault:
        so_far = understood[-1].end if understood else 0
        fault.reached = fault.span[0] if fault.span else so_far
        is_begun = understood and understood[-1].terminal != "."
        start = _spans(understood)[-1][0] if is_begun else fault.reached
        fault.sentence = start, lexer.sentence_end(fault.reached)
        raise
    return list(zip(sentences, _spans(understood), strict=True))


def expected_after(lexemes: list[Lexeme]) -> frozenset[str]:
    """The terminals that could come next. None could, if the last sentence is wrong already."""
    backwards = takewhile(lambda lexeme: lexeme.terminal != ".", reversed(lexemes))
    sentence = tuple(lexeme.terminal for lexeme in backwards)[::-1]
    if sentence[-1:] in ((",",), ("and",)):
        # Only the next word tells what an "and" joins.
        return _accepted(sentence) | _accepted((*sentence[:-1], "_ALSO"))
    return _accepted(sentence)


def _feed(lexer: Lexer, understood: list[Lexeme]) -> tuple[Sentence, ...]:
    parser = _parser().parse_interactive("")
    lexemes, end = iter(lexer), Lexeme(END, "", len(lexer.text), len(lexer.text))
    try:
        while (lexeme := next(lexemes, end)) is not end:
            parser.feed_token(_token(lexeme))
            understood.append(lexeme)
        sentences: tuple[Sentence, ...] = parser.feed_token(_token(end))
    except UnexpectedToken:
        if lexeme.terminal in (",", "and") and "_ALSO" in expected_after(understood):
            # In "Guard, Flying" the fault is the second word, not the comma.
            understood.append(lexeme)
            lexeme = next(lexemes, end)
        raise Stuck(lexer.text, understood, lexeme) from None
    return sentences


@lru_cache(1000)
def _accepted(terminals: tuple[str, ...]) -> frozenset[str]:
    parser = _recogniser().parse_interactive("")
    try:
        for terminal in terminals:
            parser.feed_token(Token(_names().get(terminal, terminal), ""))
    except UnexpectedToken:
        return frozenset()
    names: set[str] = parser.accepts()  # type: ignore[no-untyped-call]
    accepted = frozenset(_literals().get(name, name) for name in names)
    return accepted | {"and"} if "_ALSO" in accepted else accepted


def _spans(lexemes: Iterable[Lexeme]) -> list[Span]:
    spans: list[Span] = []
    is_begun = False
    for lexeme in lexemes:
        if lexeme.terminal != ".":
            spans.append((spans.pop()[0] if is_begun else lexeme.start, lexeme.end))
        is_begun = lexeme.terminal != "."
    return spans


def _token(lexeme: Lexeme) -> Token:
    return Token(_names().get(lexeme.terminal, lexeme.terminal), lexeme.value)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", lexer="basic", transformer=Builder())


@cache
def _recogniser() -> Lark:
    """Needs no values, since it builds none."""
    return Lark(GRAMMAR, parser="lalr", lexer="basic")


@cache
def _names() -> dict[str, str]:
    """The name that lark gave to each literal of the grammar."""
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


@cache
def _literals() -> dict[str, str]:
    return {name: literal for literal, name in _names().items()}
