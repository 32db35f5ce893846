"""Reads the states of rooms from the database."""

from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from accounts import sql
from games import catalog
from games.interface import Json
from matches import series
from matches.models import Match, bot_name
from matches.options import CORE_SET, Options
from matches.series import Played
from rooms.lobby import room_sets
from rooms.lobby.formats import format_of
from rooms.lobby.seating import PairingTerms, Reservation, RoomEvent
from rooms.lobby.state import MemberState, RoomState

_MEMBERS = """
    SELECT {gather}({array}(
        member.id, visitor, username, bot, bot_level, player, seat, hero, deck, ready, part,
        missed, away_since
    ))
    FROM rooms_member member LEFT JOIN accounts_user ON accounts_user.id = user_id
    WHERE room_id = room.id
"""
_BLOCKS = """
    SELECT {gather}({array}(block.id, blocker_id, blocked_id))
    FROM rooms_member one
    JOIN rooms_member other ON other.room_id = one.room_id AND other.seat IS NOT NULL
    JOIN accounts_block block ON blocker_id = one.visitor AND blocked_id = other.visitor
    WHERE one.room_id = room.id AND one.seat IS NOT NULL
"""
_COLUMNS = f"""
    room.id, version, {{json}}(events), code, name, room.game, {{json}}(room.options), public,
    room.quick, {{json}}(reserved), {{json}}(pairing), start, host_id, host.username, due_at,
    awaits_result, match_id, status, annulled_at IS NOT NULL, series,
    {{json}}(({_MEMBERS})), {{json}}(({_BLOCKS}))
"""
_ROOMS = """
    FROM rooms_room room JOIN accounts_user host ON host.id = host_id
    LEFT JOIN matches_match ON matches_match.id = match_id WHERE room.id
"""


class _Row(NamedTuple):
    id: int
    version: int
    events: list[Any]
    code: str
    name: str
    game: str
    options: Json
    public: bool
    quick: bool
    reserved: list[Any] | None
    pairing: list[Any] | None
    start: str
    host_id: int
    host: str
    due_at: int | None
    awaits_result: bool
    match_id: int | None
    status: str | None
    annulled: bool
    series: str | None
    members: list[Any] | None
    blocks: list[Any] | None


def read_states(room_ids: Collection[int]) -> dict[int, RoomState | None]:
    """None for a room that is gone. One statement, so that each room is whole at one version."""
    found = _read("{in}", list(room_ids)) if room_ids else {}
    return dict.fromkeys(room_ids) | found


def read_states_of(visitor_ids: Collection[int]) -> dict[int, RoomState]:
    theirs = "IN (SELECT room_id FROM rooms_member WHERE visitor {in})"
    return _read(theirs, list(visitor_ids)) if visitor_ids else {}


def _read(which: str, ids: list[int]) -> dict[int, RoomState]:
    found = (_Row(*row) for row in sql.select(_COLUMNS, _ROOMS + which, ids))
    games = catalog.names()
    rows = [row for row in found if row.game in games and (row.members or row.reserved)]
    card_sets = room_sets.read({_set_id(row) for row in rows} - {CORE_SET})
    played, names = _series_matches(rows), _reserved_names(rows)
    return {
        row.id: _state(row, card_sets.get(_set_id(row)), played.get(row.id, []), names)
        for row in rows
    }


def _series_matches(rows: list[_Row]) -> dict[int, list[Played]]:
    """By room. A match that has begun since the room was read belongs to its next version."""
    latest = {row.series: (row.id, row.match_id) for row in rows if row.series and row.match_id}
    found = series.read(list(latest), [pk for _, pk in latest.values()]) if latest else {}
    return {
        room_id: [match for match in found[key] if match.match_id <= match_id]
        for key, (room_id, match_id) in latest.items()
    }


def _reserved_names(rows: list[_Row]) -> dict[int | None, str]:
    user_ids = {user_id for row in rows for user_id, *_ in row.reserved or () if user_id}
    users = "FROM accounts_user WHERE id {in}"
    return dict(sql.select("id, username", users, user_ids)) if user_ids else {}


def _set_id(room: _Row) -> str:
    return room.options["set"] if catalog.latest(room.game).uses_decks else CORE_SET


def _state(
    room: _Row,
    card_set: room_sets.RoomSet | None,
    played: list[Played],
    names: dict[int | None, str],
) -> RoomState:
    members = [MemberState(*row) for row in room.members or ()]
    players = sorted((member for member in members if member.player), key=lambda m: m.id)
    reserved = [Reservation(*each) for each in room.reserved or ()]
    state = RoomState(
        id=room.id,
        version=room.version,
        events=[RoomEvent(*event) for event in room.events],
        code=room.code,
        name=room.name,
        game=catalog.latest(room.game),
        options=msgspec.convert(room.options, Options),
        all_options=room.options,
        public=bool(room.public),
        quick=bool(room.quick),
        start=room.start,
        host_id=room.host_id,
        host=room.host,
        match_id=room.match_id,
        playing=room.status == Match.Status.LIVE,
        annulled=bool(room.annulled),
        due_at=room.due_at,
        awaits_result=bool(room.awaits_result),
        players=players,
        members={m.visitor: m.id for m in members if m.visitor},
        spectators=sum(m.seat is None and m.away_since is None for m in members),
        blocked=[(blocker, blocked) for _, blocker, blocked in sorted(room.blocks or ())],
        reserved=reserved,
        reserved_names=[
            bot_name(each.bot_level) if each.bot_level else names.get(each.user_id, "")
            for each in reserved
        ],
        pairing=PairingTerms(*room.pairing) if room.pairing else None,
        card_set=card_set,
        series=played,
    )
    kept_out = format_of(state).kept_out(state)
    for player in players:
        player.ready &= player.visitor not in kept_out
    return state
