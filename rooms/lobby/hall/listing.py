"""The public rooms and offers, and the number of people online."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games.interface import Json
from rooms.lobby import admission
from rooms.lobby.challenges import offers
from rooms.lobby.seating import Role
from rooms.lobby.state import RoomState
from rooms.lobby.state_reader import read_states
from rooms.models import Member, Presence, Room, is_live
from rooms.realtime.connection import Connection
from rooms.realtime.runtime import Runtime
from rooms.realtime.topics import Topic

# Of each kind: waiting rooms, playing rooms, and offers.
ROOMS_IN_HALL = 15
ROOMS_IN_LIST = 100


class Listing(NamedTuple):
    rooms: list[RoomState]
    refusals: admission.Refusals
    offers: offers.Offers

    def seen_by(self, viewers: QuerySet[Any, Any] | Collection[int]) -> "Listing":
        refusals = admission.refusals([room.id for room in self.rooms], viewers)
        return Listing(self.rooms, refusals, self.offers.seen_by(viewers))

    def hides_from(self, visitor: int) -> bool:
        return visitor in self.refusals or visitor in self.offers.hidden

    def describe(self, visitor: int, signed_in: bool, now: int) -> Json:
        """It offers nothing that a block or a removal would then refuse."""
        refused, listed = self.refusals.get(visitor, {}), []
        for room in self.rooms:
            shut = () if visitor in room.members else refused.get(room.id, ())
            if "watch" not in shut:
                shown = room.describe(Role(signed_in=signed_in), now)
                listed.append(shown | {"prompt": [c for c in shown["prompt"] if c not in shut]})
        return {"rooms": listed, "offers": self.offers.describe(visitor, now)}


def read(
    game: str | None, most: int, viewers: QuerySet[Any, Any] | Collection[int], now: int
) -> Listing:
    return Listing(_public_rooms(game, most), {}, offers.public(game, most, now)).seen_by(viewers)


def _public_rooms(game: str | None, most: int) -> list[RoomState]:
    """Those with a player connected: the waiting ones, then those in play, newest first."""
    here = Member.objects.filter(
        room=OuterRef("pk"), player=True, visitor__isnull=False, away_since=None
    )
    rooms = Room.objects.filter(Exists(here), public=True).order_by("-pk")
    if game:
        rooms = rooms.filter(game=game)
    playing = is_live("match")
    ids = [
        pk
        for kind in (~playing, playing)
        for pk in rooms.filter(kind).values_list("pk", flat=True)[:most]
    ]
    states = filter(None, read_states(ids).values())
    return [state for state in states if state.card_set is None or state.card_set.listed]


class Hall:
    """Read once a second, and encoded once for all whom no listed room would refuse."""

    def __init__(self, runtime: Runtime) -> None:
        self._database, _, self._time = runtime
        self.topic = Topic()
        self._listing = Listing([], {}, offers.Offers([], {}))
        self._online = 0

    async def enter(self, connection: Connection) -> Json:
        if not self.topic:  # nobody kept it fresh
            await self._read()
        # The newcomer may not have been online when it was read.
        before, visitor = self._listing, connection.visitor_id
        own = await self._database.run(before.seen_by, [visitor])
        self.topic.add(connection)
        return self._describe(own if before is self._listing else self._listing, visitor)

    async def refresh(self) -> None:
        if self.topic and await self._read():
            self.topic.publish_by_role(
                "hall",
                lambda visitor: visitor if self._listing.hides_from(visitor) else 0,
                lambda visitor: self._describe(self._listing, visitor),
            )

    async def _read(self) -> bool:
        listing, online = await self._database.run(_stored, self._time.now())
        if (listing, online) == (self._listing, self._online):
            return False
        self._listing, self._online = listing, online
        return True

    def _describe(self, listing: Listing, visitor: int) -> Json:
        shown = listing.describe(visitor, signed_in=True, now=self._time.now())
        return shown | {"online": self._online}


def _stored(now: int) -> tuple[Listing, int]:
    online = Presence.objects.values_list("visitor", flat=True)
    return read(None, ROOMS_IN_HALL, online, now), online.distinct().count()
