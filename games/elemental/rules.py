"""What differs from one match to another: the version of the rules, and the room's option."""

from typing import Literal, get_args

import msgspec

from games.interface import Json, Lineup

# With `spoils`, an attack that destroys a card fills the attacker's essence of that card's element.
EssencesRule = Literal["spoils", "classic"]

DEFAULT_RULE: EssencesRule = "spoils"
CHOICES = {"essences": get_args(EssencesRule)}


class Rules(msgspec.Struct, frozen=True):
    essences: EssencesRule
    # Version 1 has no word of the turn limit in its views, and allows skills that do nothing.
    is_version_1: bool = False


VERSION_1 = Rules("classic", is_version_1=True)


class _Setup(msgspec.Struct):
    essences: EssencesRule = DEFAULT_RULE


def chosen_by(lineup: Lineup) -> Json:
    """The part of a setup that `rules_in` reads."""
    return {"essences": lineup.options.get("essences", DEFAULT_RULE)}


def rules_in(setup: Json) -> Rules:
    return Rules(msgspec.convert(setup, _Setup).essences)
