"""A retry is a private room in which a finished match goes on from one move, against a bot."""

from collections.abc import Mapping

from accounts.guards import limits
from accounts.models import User
from matches.models import Match
from rooms.lobby import retries
from rooms.lobby.formats.solo import SoloFormat
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member
from rooms.play import starting


class RetryFormat(SoloFormat):
    def bot_level(self, room: LockedRoom) -> str:
        assert room.retry
        return room.retry.bot_level

    def _deal(self, room: LockedRoom, balances: Mapping[Member, int]) -> None:
        terms, own = room.retry, next(member for member in room.seated if member.user_id)
        assert terms
        origin = retries.find(terms.match, terms.ply)
        address = User.objects.values_list("last_address", flat=True).get(pk=room.host_id)
        limits.spend(
            [(limits.RETRIES_PER_USER, own.user_id), (limits.RETRIES_PER_ADDRESS, address)]
        )
        heroes = dict(origin.match.players.values_list("seat", "hero"))
        lineup = {}
        for seat, member in enumerate(room.seated):
            member.hero, member.part = heroes[seat] or "", Member.Part.DEALT_IN
            member.ready = member is not own
            room.save(member)
            lineup[seat] = starting.Seat(member.user_id, member.bot_level, member.hero)
        match = Match(
            game=origin.match.game,
            rules_version=origin.match.rules_version,
            options=room.shown_options,
            setup=origin.setup_for(room.seated.index(own)),
            listed=False,
        )
        starting.start_retry(match, lineup, terms.turn, room.time)
        room.begin(match)
