"""What levels and retries share: one person, one bot, and nobody who minds if the person leaves."""

from abc import abstractmethod

from rooms.lobby import admission
from rooms.lobby.formats.rematch import RematchFormat
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member


class SoloFormat(RematchFormat):
    fixed_seats = may_abandon = True
    rotates_seats = False
    offered_calls = ("ready", "leave_room")

    @abstractmethod
    def bot_level(self, room: LockedRoom) -> str: ...

    def start_if_due(self, room: LockedRoom) -> None:
        if room.is_new:
            admission.may_add_bot(room.host_id)
            level, seat = self.bot_level(room), room.free_seats[0]
            room.save(Member(room=room.row, bot_level=level, player=True, seat=seat, ready=True))
        super().start_if_due(room)

    def move_on(self, room: LockedRoom) -> None:
        if room.deleted:
            room.void_match()
