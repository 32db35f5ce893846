"""A level is a private room with a bot in it."""

from accounts.models import SiteSettings
from accounts.refusals import Refusal
from games import catalog
from games.interface import Json
from matches import campaign
from matches.options import options_for
from rooms.lobby.formats.solo import SoloFormat
from rooms.lobby.locked_room import LockedRoom, Plan


class LevelFormat(SoloFormat):
    def bot_level(self, room: LockedRoom) -> str:
        level = catalog.level_of(room.game, room.all_options["level"])
        assert level
        return level.bot


def describe(user_id: int, game: str) -> list[Json]:
    if not SiteSettings.current().offers(game):
        return []
    won = campaign.levels_won(user_id, game)
    last_open = campaign.last_open_level(won)
    return [
        {
            name: getattr(level, name)
            for name in ("number", "title", "teaches", "goal", "experience")
        }
        | {"won": level.number in won, "open": level.number <= last_open}
        for level in catalog.latest(game).levels()
    ]


def plan(user_id: int, name: str, number: int) -> Plan:
    game = catalog.latest(name)
    if catalog.level_of(game, number) is None:
        raise Refusal("bad_request", f"`level` must be from 1 to {len(game.levels())}.")
    if number > campaign.last_open_level(campaign.levels_won(user_id, name)):
        raise Refusal("level_locked")
    options = options_for(game, {"turn_seconds": None, "spectators": False})
    return Plan(game.name, options | {"level": number})
