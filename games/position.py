"""A match is a seed and a log. A position is what the log's entries have made of the deal."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from games import retry
from games.interface import Action, Event, Game, Json, Result, Sight, Viewer

TIMEOUTS_TO_HALVE = 4
TIMEOUTS_TO_LOSE = 6
VOIDED = Result((), "voided")


class Timeout(Action, tag="timeout", frozen=True, omit_defaults=True):
    """The seat on turn ran out of time. `played` is its whole turn, if a bot stood in."""

    played: tuple[Json, ...] = ()
    loses: bool = False  # at once, as in a slow match


class GiveUp(Action, tag="give_up", frozen=True):
    pass


class Abandon(Action, tag="abandon", frozen=True):
    """The seat stayed away, and its opponent claimed the win."""


class Void(Action, tag="void", frozen=True, omit_defaults=True):
    """The match counts for nobody. The entry's seat, if it has one, walked out or `played`."""

    idle: tuple[int, ...] = ()  # the other seats that never moved, if that is the cause
    played: tuple[Json, ...] = ()  # the move that would have ended the match


SERVER_ACTIONS: tuple[type[Action], ...] = (Timeout, GiveUp, Abandon, Void)


class MalformedActionError(ValueError):
    """A field of the action is missing or has the wrong type."""


class IllegalActionError(ValueError):
    """The rules do not allow the action. The message is safe to show to its sender."""


@cache
def _kinds(game: Game[Any]) -> dict[object, type[Action]]:
    return {kind.__struct_config__.tag: kind for kind in game.actions}


@cache
def _log_decoder(game: Game[Any]) -> msgspec.json.Decoder[Action]:
    return msgspec.json.Decoder(reduce(or_, game.actions + SERVER_ACTIONS))


def read_move(game: Game[Any], fields: Json) -> Action:
    """Read what a client sent. Fields that the action does not have are ignored."""
    name = fields.get("type")
    if not isinstance(name, str):
        raise MalformedActionError("`type` must be a string.")
    kind = _kinds(game).get(name)
    if kind is None:
        raise IllegalActionError("This game has no action of that type.")
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise MalformedActionError(f"{error}.") from None


def read_logged(game: Game[Any], text: str | bytes) -> Action:
    """Read an entry's action from its stored JSON."""
    return _log_decoder(game).decode(text)


class Position(msgspec.Struct, frozen=True):
    """Never changes: `after` gives the next one, so a move that fails to commit leaves no trace."""

    game: Game[Any]
    state: Any
    ply: int
    timeouts: tuple[int, ...]
    last_acted: tuple[int, ...]  # per seat, the ply of its latest entry
    moved: frozenset[int]  # the seats that have made a move of their own
    turn_began: int  # the ply at which the current turn began
    events: Sequence[Event]  # of the latest entry
    result: Result | None

    @classmethod
    def deal(cls, game: Game[Any], seed: bytes, setup: Json) -> "Position":
        setup, earlier = retry.split(setup)
        seeds = [*(bytes.fromhex(match.seed) for match in earlier), seed]
        position = cls._first(game, game.start(seeds[0], setup))
        for match, next_seed in zip(earlier, seeds[1:], strict=True):
            for seat, fields in match.log:
                position = position.after(seat, read_logged(game, msgspec.json.encode(fields)))
            if position.result or not game.reviews or not 0 <= match.seat < game.seats:
                raise ValueError("The match cannot be tried again from there.")
            position = cls._first(game, position.redealt(match.seat, next_seed).state)
        return position

    @classmethod
    def _first(cls, game: Game[Any], state: Any) -> "Position":
        zeros = (0,) * game.seats
        return cls(game, state, 0, zeros, zeros, frozenset(), 0, (), None)

    @property
    def turn(self) -> int | None:
        return None if self.result else self.game.turn(self.state)

    def prompt(self, viewer: Viewer) -> Sequence[Action]:
        if self.result or not isinstance(viewer, int):
            return ()
        return self.game.prompt(self.state, viewer)

    def view(self, viewer: Viewer) -> Json:
        return self.game.view(self.state, viewer)

    def is_out(self, seat: int) -> bool:
        return self.game.is_out(self.state, seat)

    def winnings(self) -> Sequence[int]:
        """Per seat, or empty if no coins change hands."""
        if self.result in (None, VOIDED):
            return ()
        winnings = tuple(self.game.winnings(self.state))
        if winnings and (len(winnings) != self.game.seats or sum(winnings)):
            raise ValueError(f"Winnings must be one per seat and sum to zero, not {winnings}.")
        return winnings

    def sight(self, seat: int) -> Sight:
        return Sight(seat, self.view(seat), self.prompt(seat), self.game.known(self.state, seat))

    def redealt(self, viewer: Viewer, seed: bytes) -> "Position":
        """The same to `viewer`, with all else dealt anew. Only in a game that has `reviews`."""
        state = self.game.copy(self.state)
        self.game.redeal(state, viewer, seed)
        return msgspec.structs.replace(self, state=state)

    def events_for(self, viewer: Viewer) -> list[Json]:
        return [event.seen_by(viewer) for event in self.events]

    def is_stale(self, seat: int, seen_ply: int) -> bool:
        """Has `seat` acted, or a turn begun, since it saw `seen_ply`?"""
        return not max(self.turn_began, self.last_acted[seat]) <= seen_ply <= self.ply

    def turn_ms(self, turn_seconds: int) -> list[int]:
        """How long each seat's turns last now."""
        whole = turn_seconds * 1000
        return [whole // 2 if count >= TIMEOUTS_TO_HALVE else whole for count in self.timeouts]

    def after(self, seat: int | None, action: Action) -> "Position":
        """The position after one more entry. Raises IllegalActionError if it does not fit."""
        if self.result:
            raise IllegalActionError("The match is over.")
        ply = self.ply + 1
        if isinstance(action, Void):
            return self._voided(seat, action)
        if seat is None or not 0 <= seat < self.game.seats:
            raise IllegalActionError("There is no such seat.")

        if isinstance(action, GiveUp | Abandon) and self.is_out(seat):
            raise IllegalActionError("That seat is out of the match already.")
        state = self.game.copy(self.state)
        timeouts, moved = self.timeouts, self.moved
        if isinstance(action, Timeout):
            timeouts = _with(timeouts, seat, timeouts[seat] + 1)
            events = self._time_out(state, seat, timeouts[seat], action)
        elif isinstance(action, GiveUp):
            events = [Event({"type": "give_up", "seat": seat})]
            events += self.game.resign(state, seat, "gave_up")
        elif isinstance(action, Abandon):
            events = [Event({"type": "abandon", "seat": seat})]
            events += self.game.resign(state, seat, "abandoned")
        else:
            events = self._play(state, seat, action)
            moved = moved if seat in moved else moved | {seat}

        new_turn = any(event.public["type"] == "turn_changed" for event in events)
        return Position(
            self.game,
            state,
            ply,
            timeouts,
            _with(self.last_acted, seat, ply),
            moved,
            ply if new_turn else self.turn_began,
            events,
            self.game.result(state),
        )

    def _voided(self, seat: int | None, void: Void) -> "Position":
        last = self
        events: list[Event] = []
        for fields in void.played:
            last = last.after(seat, read_move(self.game, fields))
            events += last.events
        notice: Json = {"type": "void"}
        if seat is not None and not void.played:
            notice["seat"] = seat
        if void.idle:
            notice["idle"] = list(void.idle)
        events.append(Event(notice))
        return msgspec.structs.replace(last, ply=self.ply + 1, events=events, result=VOIDED)

    def _play(self, state: Any, seat: int, action: Action) -> list[Event]:
        if action not in self.game.prompt(state, seat):
            raise IllegalActionError(self.game.why_not(state, seat, action))
        return self.game.apply(state, seat, action)

    def _time_out(self, state: Any, seat: int, count: int, timeout: Timeout) -> list[Event]:
        if seat != self.turn:
            raise IllegalActionError("Only the seat on turn can run out of time.")
        events = [Event({"type": "timeout", "seat": seat, "count": count})]
        if timeout.loses or count >= TIMEOUTS_TO_LOSE:
            return events + self.game.resign(state, seat, "timeouts")
        if not timeout.played:
            return events + self.game.time_out(state)
        for fields in timeout.played:
            if self.game.result(state):
                raise IllegalActionError("The match is over.")
            events += self._play(state, seat, read_move(self.game, fields))
        return events


def _with(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*values[:index], value, *values[index + 1 :])
