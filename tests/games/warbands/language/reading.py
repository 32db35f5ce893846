from games.warbands.language.mending import diagnose
from games.warbands.language.reader import read_text
from games.warbands.language.vocabulary import Vocabulary

VOCABULARY = Vocabulary(
    [
        "Wolf",
        "Wolf Cub",
        "Two Heads",
        "Dr. Boom",
        "Salt and Pepper",
        "Owl's Eye",
        "Imp",
        "Imp (Elder)",
    ],
    ["Beast", "Undead", "Elf"],
)


def read(text, card_type="creature"):
    return read_text(text, card_type, VOCABULARY)


def refusal(text, card_type="creature"):
    """All that the designer is told."""
    return " ".join(str(each.message) for each in diagnose(text, card_type, VOCABULARY).findings)
