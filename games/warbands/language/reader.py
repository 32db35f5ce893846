"""Reads a card's text into the values of abilities.py."""

import re
import unicodedata
from functools import cache

from lark import Lark, Token, UnexpectedToken
from msgspec.structs import replace

from games.warbands.abilities import Ability, Aura, Text
from games.warbands.language.builder import Builder, Keywords, Sentence, Untriggered, in_order
from games.warbands.language.checks import checked
from games.warbands.language.errors import BadText, suggestion
from games.warbands.language.grammar import GRAMMAR
from games.warbands.language.lexer import UNKNOWN, Lexeme, Lexer
from games.warbands.language.vocabulary import KEYWORD_SPELLINGS, SYNONYMS, Vocabulary

_END = "$END"
_MOST_LISTED = 12
_DESCRIPTIONS = {
    "NUMBER": "a number",
    "KEYWORD": "a keyword",
    "TAG": "a tag of the set",
    "CARD_NAME": "the name of a creature",
}
# Words of other games, and this language's word where that would fit.
_INSTEAD = {
    "ally": "friendly",
    "allied": "friendly",
    "any": "a",
    "do": "deal",
    "each": "all",
    "every": "all",
    "fewer": "less",
    "heal": "restore",
    "kill": "destroy",
    "monster": "creature",
    "target": "a",
    "unit": "creature",
}


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", lexer="basic", transformer=Builder())


@cache
def _terminals() -> dict[str, str]:
    """The name that lark gave to each literal of the grammar."""
    return {terminal.pattern.value: terminal.name for terminal in _parser().terminals}


def read_text(text: str, card_type: str, vocabulary: Vocabulary) -> Text:
    """Raises BadText, unless every word is understood."""
    is_creature = card_type in ("creature", "token")
    keywords: list[str] = []
    auras: list[Aura] = []
    abilities: list[Ability] = []
    for sentence in _parse(Lexer(unicodedata.normalize("NFC", text), vocabulary)):
        if not (is_creature or isinstance(sentence, Untriggered)):
            parts = {Keywords: "keywords", Aura: 'an aura ("have")', Ability: "a trigger"}
            raise BadText(f"A {card_type} has effects only, but this has {parts[type(sentence)]}.")
        match sentence:
            case Keywords():
                keywords += sentence.keywords
            case Aura():
                auras.append(sentence)
            case Ability():
                abilities.append(sentence)
            case Untriggered():
                before = abilities.pop() if abilities else Ability("on_play", ())
                abilities.append(replace(before, effects=before.effects + sentence.effects))
    return checked(Text(in_order(keywords), tuple(auras), tuple(abilities)), is_creature)


def _parse(lexer: Lexer) -> tuple[Sentence, ...]:
    parser = _parser().parse_interactive("")
    understood: list[Lexeme] = []
    lexeme = None
    try:
        for lexeme in lexer:
            parser.feed_token(_token(lexeme))
            understood.append(lexeme)
        lexeme = None
        sentences: tuple[Sentence, ...] = parser.feed_token(Token(_END, ""))
    except UnexpectedToken:
        raise BadText(_explain(lexer, understood, lexeme)) from None
    return sentences


def _token(lexeme: Lexeme) -> Token:
    return Token(_terminals().get(lexeme.terminal, lexeme.terminal), lexeme.value)


def _accepted(understood: list[Lexeme]) -> set[str]:
    """The terminals that could come next. A parser that has failed has forgotten some of them."""
    parser = _parser().parse_interactive("")
    for lexeme in understood:
        parser.feed_token(_token(lexeme))
    names: set[str] = parser.accepts()  # type: ignore[no-untyped-call]
    return names - {_END}


def _explain(lexer: Lexer, understood: list[Lexeme], wrong: Lexeme | None) -> str:
    if wrong and wrong.terminal in (",", "and") and "_ALSO" in _accepted(understood):
        # In "Guard, Flying" the fault is the second word, not the comma.
        understood = [*understood, wrong._replace(terminal="_ALSO")]
        wrong = next(iter(lexer), None)
    literals = {name: literal for literal, name in _terminals().items()} | {"_ALSO": "and"}
    expected = sorted({literals.get(name, name) for name in _accepted(understood)})
    start = max((lexeme.end for lexeme in understood if lexeme.terminal == "."), default=0)
    before = " ".join(lexer.text[start : wrong.start if wrong else None].split())
    if wrong is None or wrong.terminal == ".":
        return f'"{before}" is not finished.{_choices(expected)}'
    if wrong.value in ("(", ")", "[", "]"):
        return f'The bracket in "{lexer.rest_of_clause(wrong.start)}" has no partner.'
    where = f' after "{before}"' if before else ""
    refusal = f'"{lexer.rest_of_clause(wrong.start)}" is not understood{where}.'
    advice = _nearest(str(wrong.value), wrong.terminal == UNKNOWN, expected, lexer.vocabulary)
    return refusal + (advice or _choices(expected))


def _nearest(word: str, is_unknown: bool, expected: list[str], vocabulary: Vocabulary) -> str:
    if _INSTEAD.get(word) in expected:
        return f' Did you mean "{_INSTEAD[word]}"?'
    words = [terminal for terminal in expected if terminal.islower()]
    words += [synonym for synonym, literal in SYNONYMS.items() if literal in words]
    words += KEYWORD_SPELLINGS if "KEYWORD" in expected else ()
    words += vocabulary.tags if "TAG" in expected else ()
    return suggestion(word, words) if is_unknown else ""


def _choices(expected: list[str]) -> str:
    if len(expected) > _MOST_LISTED and "deal" in expected:
        first = 'a keyword, a trigger such as "On play:", or ' if "on" in expected else ""
        return f' Expected {first}an effect such as "deal 2 damage" or "draw a card".'
    choices = [_DESCRIPTIONS.get(terminal, f'"{terminal}"') for terminal in expected]
    return " Expected " + re.sub(r'(.*), (?=[a"])', r"\1 or ", ", ".join(choices)) + "."
