"""Reads a card's text into the values of abilities.py."""

import unicodedata
from bisect import bisect_left

from msgspec.structs import replace

from games.interface import gettext_noop
from games.warbands.abilities import Ability, Aura, Summon, Text
from games.warbands.cards import Card, CardType
from games.warbands.language.builder import Keywords, Sentence, Untriggered, in_order
from games.warbands.language.checks import checked
from games.warbands.language.errors import BadText, OutOfPlace
from games.warbands.language.lexer import Lexer
from games.warbands.language.parser import parse
from games.warbands.language.vocabulary import Vocabulary
from games.warbands.language.writer import write
from games.warbands.messages import Message

_ONLY_FOR_CREATURES = {
    Keywords: gettext_noop(
        'A spell or a skill has effects only. It can give a keyword, as in "give a creature Guard".'
    ),
    Aura: gettext_noop('A spell or a skill has effects only, so it cannot have an aura ("have").'),
    Ability: gettext_noop("A spell or a skill has effects only, so it cannot have a trigger."),
}


def read_text(text: str, card_type: CardType, vocabulary: Vocabulary) -> Text:
    """Raises BadText, unless every word is understood."""
    found = parse(Lexer(unicodedata.normalize("NFC", text), vocabulary))
    sentences = [sentence for sentence, _ in found]
    is_creature = card_type in ("creature", "token")
    try:
        return _joined(sentences, is_creature)
    except OutOfPlace as last:

        def fault_up_to(index: int) -> OutOfPlace | None:
            try:
                _joined(sentences[: index + 1], is_creature)
            except OutOfPlace as fault:
                return fault
            return None

        # The sentence at fault is the first with which the text stops making sense.
        index = bisect_left(range(len(found)), True, key=lambda at: bool(fault_up_to(at)))
        fault = fault_up_to(index) or last
        fault.sentence = found[index][1]
        fault.reached = fault.sentence[1]
        raise fault from None


def read_printable(text: str, card_type: CardType, vocabulary: Vocabulary) -> Text:
    """Also refuses a text that would mislead once it is written back.

    Two of "Wolf" are shown as "two Wolves", which may be another card's name.
    """
    read = read_text(text, card_type, vocabulary)
    if not any(isinstance(each, Summon) for ability in read.abilities for each in ability.effects):
        return read
    shown = write(Card("", card_type, 0, text=read), "en")
    try:
        if read_text(shown, card_type, vocabulary) == read:
            return read
    except BadText:
        pass
    misleading = gettext_noop(
        'Players would read "%(text)s", which names another card. Rename one.'
    )
    fault = OutOfPlace(Message(misleading, text=shown))
    fault.sentence, fault.reached = (0, len(text)), len(text)
    raise fault


def _joined(sentences: list[Sentence], is_creature: bool) -> Text:
    keywords: list[str] = []
    auras: list[Aura] = []
    abilities: list[Ability] = []
    for sentence in sentences:
        if not (is_creature or isinstance(sentence, Untriggered)):
            raise OutOfPlace(Message(_ONLY_FOR_CREATURES[type(sentence)]))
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
