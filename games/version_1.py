"""Version 1 of Elemental Battlecards, Heroes and the campaign, for the matches played by it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from games.campaign.game import Campaign
from games.elemental.duel import Duel
from games.elemental.game import Elemental
from games.elemental.rules import VERSION_1, Rules
from games.heroes.game import Heroes
from games.interface import Json


class _Version1(Duel[Any]):
    rules_version = 1
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}

    def rules_in(self, setup: Json) -> Rules:
        return VERSION_1


class Elemental1(_Version1, Elemental):
    pass


class Heroes1(_Version1, Heroes):
    pass


class Campaign1(_Version1, Campaign):
    heroes_game = Heroes1()


VERSIONS_1 = (Elemental1(), Heroes1(), Campaign1())
