"""A level of the campaign is a private room with a bot in it."""

from accounts.models import SiteSettings
from accounts.refusals import Refusal
from games import catalog
from games.interface import Json
from matches import campaign
from matches.options import options_for
from rooms.lobby import admission, doors, starting
from rooms.lobby.change import Change
from rooms.models import Member, Room


def describe(user_id: int) -> list[Json]:
    if not SiteSettings.current().offers(catalog.CAMPAIGN):
        return []
    won = campaign.levels_won(user_id)
    return [
        {
            name: getattr(level, name)
            for name in ("number", "title", "teaches", "goal", "experience")
        }
        | {"won": level.number in won, "open": level.number <= campaign.last_open_level(won)}
        for level in catalog.latest(catalog.CAMPAIGN).levels()
    ]


def start(change: Change, number: int) -> None:
    game = catalog.latest(catalog.CAMPAIGN)
    level = catalog.level_of(game, number)
    if level is None:
        raise Refusal("bad_request", f"`level` must be from 1 to {len(game.levels())}.")
    if number > campaign.last_open_level(campaign.levels_won(change.visitor)):
        raise Refusal("level_locked")
    options = options_for(game, {"turn_seconds": None, "spectators": False}) | {"level": number}
    room = doors.create(change, doors.Plan(game.name, options, "", False, Room.Start.AUTO))
    admission.may_add_bot(change.visitor)
    room.save(Member(room=room.row, bot_level=level.bot, player=True, seat=1, ready=True))
    starting.with_everybody(room)
