"""A level is a private room with a bot in it."""

from accounts.models import SiteSettings
from accounts.refusals import Refusal
from games import catalog
from games.interface import Json
from matches import campaign
from matches.options import options_for
from rooms.lobby import admission
from rooms.lobby.formats.rematch import RematchFormat
from rooms.lobby.locked_room import LockedRoom, Plan
from rooms.models import Member


class LevelFormat(RematchFormat):
    fixed_seats = may_abandon = True
    rotates_seats = False
    offered_calls = ("ready", "leave_room")

    def start_if_due(self, room: LockedRoom) -> None:
        if room.is_new:
            level = catalog.level_of(room.game, room.all_options["level"])
            assert level
            admission.may_add_bot(room.host_id)
            room.save(Member(room=room.row, bot_level=level.bot, player=True, seat=1, ready=True))
        super().start_if_due(room)

    def move_on(self, room: LockedRoom) -> None:
        if room.deleted:
            room.void_match()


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
