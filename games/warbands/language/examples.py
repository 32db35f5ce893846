"""The examples in the editor's help. The designers' manual teaches with them too."""

from games.warbands.cards import Card, CardType
from games.warbands.language.reader import read_text
from games.warbands.language.vocabulary import Vocabulary
from games.warbands.language.writer import write

# They name no card and no tag, so that they can be used in any set.
EXAMPLES: dict[str, CardType] = {
    "Guard, Shield.": "creature",
    "On play: deal 2 damage to an enemy creature and draw a card.": "creature",
    "On death: summon two 1/1 Wolf Cubs with Haste.": "creature",
    "Turn end: restore 2 life to your hero.": "creature",
    "Whenever a friendly creature dies, gain +1/+1.": "creature",
    "Your other creatures have +1 attack.": "creature",
    "Deal 3 damage to a character.": "spell",
    "Deal 1 damage to all enemy creatures and freeze them.": "spell",
    "Give a friendly creature +2 attack and Haste this turn.": "spell",
    "Destroy a random enemy creature with 3 or less attack.": "spell",
    "Return a creature to its owner's hand.": "spell",
    "Draw two cards.": "spell",
}


def shown(example: str, language: str) -> str:
    card_type = EXAMPLES[example]
    return write(Card("", card_type, 0, text=read_text(example, card_type, Vocabulary())), language)
