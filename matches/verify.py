"""Checks a downloaded log against the rules, with no database."""

import json
from typing import Annotated, Any

import msgspec

from games.catalog import rules
from games.interface import Json, Result
from games.position import VOIDED, Position, Timeout, read_logged
from games.shuffle import commitment
from matches.options import is_slow
from matches.recording import outcome

MAX_BYTES = 8 * 1024 * 1024
WHERE_FROM = "Save the answer of /api/v1/matches/ID/log/ once the match is over."
Hex = Annotated[str, msgspec.Meta(pattern="^[0-9a-fA-F]{64}$")]


class MisfitError(ValueError):
    """The file cannot be read, or does not tell the truth."""


class Seat(msgspec.Struct):
    seat: int
    outcome: str | None
    coins: int | None = None


class Annulment(msgspec.Struct):
    result: Result


class Record(msgspec.Struct):
    game: str
    players: list[Seat]
    result: Result
    plies: int
    commitment: Hex
    seed: Hex
    annulled: Annulment | None = None
    options: Json = {}


class Log(msgspec.Struct):
    match: Record
    rules_version: int
    setup: Json
    entries: list[Any]  # read one by one, so that a fault has its number


class Line(msgspec.Struct):
    ply: int
    seat: int | None
    action: Json


def verify(data: bytes) -> str:
    """Says what was found to be true, or raises MisfitError."""
    log = _read(data)
    record = log.match
    seed = bytes.fromhex(record.seed)
    if commitment(seed) != record.commitment.lower():
        raise MisfitError(f"The seed does not fit the commitment: it hashes to {commitment(seed)}.")
    position = start = _deal(log, seed)
    for entry in log.entries:
        position = _after(position, entry, is_slow(record.options))
    _check_ending(record, position)
    _check_players(record, start, position)
    annulled = " A moderator annulled it afterwards." if record.annulled else ""
    return (
        f"Verified: all {position.ply} entries follow the rules, and give the result: "
        f"{_in_words(position.result)}.{annulled}\n"
        f"Compare this commitment with the one shown at the start: {commitment(seed)}"
    )


def _read(data: bytes) -> Log:
    if len(data) > MAX_BYTES:
        raise MisfitError(f"The file is over {MAX_BYTES // 2**20} MiB, which no log is.")
    # Only players' names can be outside ASCII, and they are not checked. So any code page will do.
    text = data.decode(json.detect_encoding(data), errors="replace").strip("\ufeff\x1a")
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise MisfitError(f"The file is not JSON ({error}). {WHERE_FROM}") from None
    try:
        return msgspec.convert(found, Log)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise MisfitError(f"The file is not a match's log ({error}). {WHERE_FROM}") from None


def _deal(log: Log, seed: bytes) -> Position:
    try:
        game = rules(log.match.game, log.rules_version)
    except KeyError:
        raise MisfitError(
            f"This release does not know version {log.rules_version} of {log.match.game!r}. "
            "If it is a plug-in, name it in BATTLECARDS_GAMES."
        ) from None
    try:
        return Position.deal(game, seed, log.setup)
    except (LookupError, TypeError, ValueError) as error:
        raise MisfitError(f"The game cannot start from that setup ({error!r}).") from None


def _after(position: Position, entry: Any, slow: bool) -> Position:
    ply = position.ply + 1
    try:
        line = msgspec.convert(entry, Line)
        if line.ply != ply:
            raise MisfitError(f"Its ply is {line.ply}, so an entry is missing or out of place.")
        if line.seat is not None and not 0 <= line.seat < position.game.seats:
            raise MisfitError("There is no such seat.")
        action = read_logged(position.game, json.dumps(line.action))
        if isinstance(action, Timeout) and action.loses != slow:
            raise MisfitError("A first timeout loses in a slow match, and in no other.")
        return position.after(line.seat, action)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise MisfitError(f"Entry {ply} does not fit: {error}") from None


def _check_ending(record: Record, position: Position) -> None:
    if position.result is None:
        raise MisfitError(f"Entry {position.ply + 1} is missing: the match is not over by then.")
    if record.plies != position.ply:
        raise MisfitError(f"The record counts {record.plies} entries, the log {position.ply}.")
    claimed = record.annulled.result if record.annulled else record.result
    if claimed != position.result:
        raise MisfitError(
            f"The result does not fit. The record says {_in_words(claimed)}, "
            f"but the entries give {_in_words(position.result)}."
        )
    if record.annulled and record.result != VOIDED:
        raise MisfitError("The result does not fit: an annulled match is voided.")


def _check_players(record: Record, start: Position, end: Position) -> None:
    dealt_in = [seat for seat in range(start.game.seats) if not start.is_out(seat)]
    outcomes = [(seat, outcome(seat, record.result) or None) for seat in dealt_in]
    if [(player.seat, player.outcome) for player in record.players] != outcomes:
        raise MisfitError("The players' outcomes do not fit the result.")
    winnings = () if record.annulled else end.winnings()
    for player in record.players:
        won = winnings[player.seat] if winnings else 0
        if (player.coins or 0) != won:
            raise MisfitError(f"Seat {player.seat}'s coins do not fit: the entries give {won:+}.")


def _in_words(result: Result | None) -> str:
    assert result
    winners = " and ".join(f"seat {seat}" for seat in result.winners)
    return f"{winners or 'nobody'} won ({result.reason!r})"
