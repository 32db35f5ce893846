"""The pieces that a text is put together from, with what each means.

They hold no grammar: completion.py asks the parser which of them may come next.
"""

from typing import Literal, NamedTuple

from games.interface import gettext_noop
from games.warbands.abilities import MOST
from games.warbands.language.vocabulary import Vocabulary
from games.warbands.messages import Message

Group = Literal["keyword", "when", "what", "whom", "which", "gift", "summoned", "next"]
QUESTIONS: dict[Group, str] = {
    "keyword": gettext_noop("A keyword"),
    "when": gettext_noop("When?"),
    "what": gettext_noop("What happens?"),
    "whom": gettext_noop("To whom?"),
    "which": gettext_noop("Which ones?"),
    "gift": gettext_noop("What changes?"),
    "summoned": gettext_noop("Which creature?"),
    "next": gettext_noop("And then?"),
}


class Blank(NamedTuple):
    """A number that the designer may change, or a name if there are no bounds."""

    label: str
    value: str
    least: int | None = None
    most: int | None = None


class Phrase(NamedTuple):
    group: Group
    template: str  # with "{}" for each blank
    label: Message
    terminal: str  # it is tried only where the grammar takes this
    blanks: tuple[Blank, ...] = ()


_AMOUNT = Blank(gettext_noop("How much?"), "2", 0, MOST)
_COUNT = Blank(gettext_noop("How many?"), "2", 0, MOST)
_ATTACK = Blank(gettext_noop("How much attack?"), "1", 0, MOST)
_LIFE = Blank(gettext_noop("How much life?"), "1", 1, MOST)
_MOST_ATTACK = Blank(gettext_noop("At most how much attack?"), "2", 0, MOST)
_LEAST_ATTACK = Blank(gettext_noop("At least how much attack?"), "5", 0, MOST)
_MORE_ATTACK = _ATTACK._replace(value="+1", least=-MOST)
_MORE_LIFE = _LIFE._replace(value="+1", least=-MOST)
_NAME = Blank(gettext_noop("Name"), "Spirit")
_KEYWORDS = {
    "Guard": gettext_noop("Guard"),
    "Haste": gettext_noop("Haste"),
    "Twin Strike": gettext_noop("Twin Strike"),
    "Shield": gettext_noop("Shield"),
    "Stealth": gettext_noop("Stealth"),
    "Lethal": gettext_noop("Lethal"),
    "Drain": gettext_noop("Drain"),
    "Breakthrough": gettext_noop("Breakthrough"),
}


def _phrase(group: Group, template: str, label: str, *blanks: Blank, terminal: str = "") -> Phrase:
    first = template.split()[0].strip(",").lower()
    return Phrase(group, template, Message(label), terminal or first, blanks)


def _opening(template: str, label: str) -> Phrase:
    """One that begins a sentence, which is where "On play" could."""
    return _phrase("when", template, label, terminal="on")


def _change(template: str, label: str, *blanks: Blank) -> Phrase:
    return _phrase("gift", template, label, *blanks, terminal="+")


# In the order of the menus.
PHRASES = (
    _change("{}/{}", gettext_noop("Attack and life"), _MORE_ATTACK, _MORE_LIFE),
    _change("{} attack", gettext_noop("Attack only"), _MORE_ATTACK),
    _change("{} life", gettext_noop("Life only"), _MORE_LIFE),
    *(_phrase("keyword", word, label, terminal="KEYWORD") for word, label in _KEYWORDS.items()),
    _opening("On play:", gettext_noop("When it is played")),
    _opening("On death:", gettext_noop("When it dies")),
    _opening("On attack:", gettext_noop("When it attacks")),
    _opening("When damaged:", gettext_noop("When it takes damage")),
    _opening("Turn start:", gettext_noop("When your turn starts")),
    _opening("Turn end:", gettext_noop("When your turn ends")),
    _opening("When you play a card:", gettext_noop("When you play a card")),
    _opening("When you play a spell:", gettext_noop("When you play a spell")),
    _opening("When you play", gettext_noop("When you play a creature…")),
    _opening("Whenever", gettext_noop("When something happens to…")),
    _opening("Your", gettext_noop("Always, for your creatures…")),
    _opening("Your other", gettext_noop("Always, for your other creatures…")),
    _phrase("when", "dies,", gettext_noop("…dies")),
    _phrase("when", "takes damage,", gettext_noop("…takes damage")),
    _phrase("when", "is healed,", gettext_noop("…is healed")),
    _phrase("when", "is summoned,", gettext_noop("…is summoned")),
    _phrase("what", "deal {} damage to", gettext_noop("Deal damage"), _AMOUNT),
    _phrase("what", "restore {} life to", gettext_noop("Restore life"), _AMOUNT),
    _phrase("what", "give", gettext_noop("Give attack, life or a keyword")),
    _phrase("what", "draw a card", gettext_noop("Draw a card")),
    _phrase("what", "draw {} cards", gettext_noop("Draw several cards"), _COUNT),
    _phrase("what", "summon a", gettext_noop("Summon a creature")),
    _phrase("what", "summon {}", gettext_noop("Summon several creatures"), _COUNT),
    _phrase("what", "destroy", gettext_noop("Destroy a creature")),
    _phrase("what", "freeze", gettext_noop("Freeze a creature")),
    _phrase("what", "silence", gettext_noop("Silence a creature")),
    _phrase("what", "return", gettext_noop("Return a creature to the hand")),
    _phrase("what", "take control of", gettext_noop("Take control of a creature")),
    _phrase("what", "gain {} energy", gettext_noop("Gain energy"), _AMOUNT),
    _phrase(
        "what",
        "your opponent draws {} cards",
        gettext_noop("Your opponent draws"),
        _COUNT,
        terminal="draw",
    ),
    _phrase("what", "each player draws {} cards", gettext_noop("Each player draws"), _COUNT),
    _phrase("whom", "a", gettext_noop("Any one…"), terminal="another"),
    # Where both fit, the later counts: only an effect's target is chosen.
    _phrase("whom", "a", gettext_noop("One that the player chooses…"), terminal="all"),
    _phrase("whom", "a random", gettext_noop("One at random…"), terminal="all"),
    _phrase("whom", "all", gettext_noop("Every one…")),
    _phrase("whom", "another", gettext_noop("Another one…")),
    _phrase("whom", "another random", gettext_noop("Another at random…"), terminal="all"),
    _phrase("whom", "all other", gettext_noop("All the others…")),
    _phrase("whom", "the enemy hero", gettext_noop("The enemy hero"), terminal="all"),
    _phrase("whom", "your hero", gettext_noop("Your own hero"), terminal="all"),
    _phrase("whom", "this creature", gettext_noop("This creature"), terminal="all"),
    _phrase("whom", "it", gettext_noop("The one just mentioned")),
    _phrase("which", "creature", gettext_noop("Creatures only")),
    _phrase("which", "character", gettext_noop("Creatures or heroes")),
    _phrase("which", "friendly", gettext_noop("On your side")),
    _phrase("which", "enemy", gettext_noop("On the enemy's side")),
    _phrase("which", "damaged", gettext_noop("With damage"), terminal="undamaged"),
    _phrase("which", "undamaged", gettext_noop("Without damage")),
    _phrase("which", "with {} or less attack", gettext_noop("With little attack…"), _MOST_ATTACK),
    _phrase("which", "with {} or more attack", gettext_noop("With much attack…"), _LEAST_ATTACK),
    _phrase("which", "with", gettext_noop("With a keyword…")),
    _phrase(
        "summoned",
        "{}/{} {}",
        gettext_noop("A new one…"),
        _ATTACK,
        _LIFE,
        _NAME,
        terminal="CARD_NAME",
    ),
    _phrase("next", "have", gettext_noop("They have…")),
    _phrase("next", ":", gettext_noop("This happens…"), terminal=":"),
    _phrase("next", "to its owner's hand", gettext_noop("To its owner's hand")),
    _phrase("next", "this turn", gettext_noop("For this turn only")),
    _phrase("next", "and", gettext_noop("And also…")),
    _phrase("next", ".", gettext_noop("A new sentence…")),
)
_WITH_TAG = gettext_noop("With the tag %(tag)s")
_WITHOUT_TAG = gettext_noop("Without the tag %(tag)s")


def phrases_of(vocabulary: Vocabulary) -> list[Phrase]:
    """Those that a set adds."""
    return [
        *(Phrase("which", tag, Message(_WITH_TAG, tag=tag), "TAG") for tag in vocabulary.tags),
        *(
            Phrase("which", f"non-{tag}", Message(_WITHOUT_TAG, tag=tag), "TAG")
            for tag in vocabulary.tags
        ),
        *(bare("summoned", name, "CARD_NAME") for name in vocabulary.creatures),
    ]


def bare(group: Group, words: str, terminal: str) -> Phrase:
    """One that is its own label."""
    return Phrase(group, words, Message("%(words)s", words=words), terminal)
