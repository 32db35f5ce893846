"""Version 1 of Elemental Battlecards, Heroes and the campaign, for the matches played by it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from games.campaign.game import Campaign
from games.elemental.duel import Duel
from games.elemental.game import Elemental
from games.elemental.rules import VERSION_1, Rules
from games.heroes.effects import Destroy, RefillSlot
from games.heroes.game import Heroes
from games.heroes.hero import Hero
from games.heroes.roster import DRUID, PYROMANCER, SCHOLAR, SHAMAN
from games.heroes.targets import OWN
from games.interface import Game, Json, gettext_noop

# Where each skill differs from today's.
_SKILLS: dict[str, dict[str, Any]] = {
    "reading_books": {
        "text": gettext_noop("One of your cards fights a level higher this turn."),
        "per_match": 10,
    },
    "research": {"cost": 1},
    "transmute": {
        "text": gettext_noop(
            "Destroy a light, shadow or spirit card. Its owner's top card replaces it."
        ),
        "effects": (Destroy(), RefillSlot()),
    },
    "inferno": {
        "text": gettext_noop("Destroy a card that you can see, unless it is water."),
        "cost": 5,
        "effects": (Destroy(),),
        "per_match": None,
    },
    "grow": {
        "text": gettext_noop(
            "Fuse your level 1 fire, plant or water with a match from your hand, then draw."
        ),
        "target": OWN.of_level(1).only("fire", "plant", "water"),
    },
    "meditate": {"cost": 1},
}


def _as_it_was(hero: Hero) -> Hero:
    skills = (replace(skill, **_SKILLS.get(skill.name, {})) for skill in hero.skills)
    return replace(hero, skills=tuple(skills))


class _Version1(Duel[Any]):
    rules_version = 1
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def rules_in(self, setup: Json) -> Rules:
        return VERSION_1


class Elemental1(_Version1, Elemental):
    pass


class Heroes1(_Version1, Heroes):
    roster = tuple(map(_as_it_was, (SCHOLAR, PYROMANCER, DRUID, SHAMAN)))


class Campaign1(_Version1, Campaign):
    heroes_game = Heroes1()


VERSIONS_1 = (Elemental1(), Heroes1(), Campaign1())


def versions_of(game: Game[Any]) -> list[Game[Any]]:
    """A game, and the rules of the matches that it stored while Heroes was at version 1.

    A plug-in that adds a hero numbers itself as `Heroes.rules_version + 1`, so it has moved up.
    """
    has_moved = game.rules_version > Heroes.rules_version
    number = game.rules_version - has_moved * (Heroes.rules_version - Heroes1.rules_version)
    is_older = game.name == Heroes.name and Heroes1.rules_version < number < Heroes.rules_version
    if not (is_older and isinstance(game, Heroes)):
        return [game]
    earlier = dict(zip(Heroes.roster, Heroes1.roster, strict=False))
    roster = tuple(earlier.get(hero, hero) for hero in game.roster)
    # Another process could not import this class, so it has no reviews.
    fields = {"rules_version": number, "roster": roster, "reviews": False}
    stored = type("Stored", (_Version1, type(game)), fields)()
    return [stored, game] if has_moved else [stored]
