"""Reviews a match's next few moves. It runs in a process that has no Django."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import process_time
from typing import Any

from msgspec.structs import replace

from games.interface import Action, Game, HasTime, Json
from games.position import SERVER_ACTIONS, Position, read_logged
from games.review.positions import chance_at, effect_of, verdict_on
from games.review.summary import DIGITS, Move, Review, judged

Log = Sequence[tuple[int | None, str]]  # each entry's seat, and its action as it is stored


@dataclass(frozen=True)
class Limits:
    """In seconds of CPU. Only a set that loops or a slow plug-in meets the last two."""

    step: float = 1.5
    search: float = 5  # for one question about one position
    review: float = 120


LIMITS = Limits()


class _Stopwatch:
    def __init__(self, limits: Limits, so_far: Review | None) -> None:
        self._limits, self._began = limits, process_time() - (so_far.cpu_seconds if so_far else 0)
        self.ran_out = bool(so_far and so_far.cut_short)

    @property
    def spent(self) -> float:
        return process_time() - self._began

    def for_search(self) -> HasTime:
        stop_at = min(process_time() + self._limits.search, self._began + self._limits.review)

        def has_time() -> bool:
            is_over = process_time() >= stop_at
            self.ran_out |= is_over
            return not is_over

        return has_time


def carry_on(
    rules: type[Game[Any]],
    seed: bytes,
    setup: Json,
    log: Log,
    so_far: Review | None = None,
    limits: Limits = LIMITS,
) -> Review:
    """Adds at least one move. A review is done when it has as many as the log has entries."""
    game, moves, watch = rules(), list(so_far.moves) if so_far else [], _Stopwatch(limits, so_far)
    position = Position.deal(game, seed, setup)
    for seat, text in log[: len(moves)]:
        position = position.after(seat, read_logged(game, text))
    stop_at = watch.spent + limits.step
    start = so_far.start if so_far else _chance(position, 0.5, watch)
    for seat, text in log[len(moves) :]:
        action = read_logged(game, text)
        before, position = position, position.after(seat, action)
        chance = _chance(position, moves[-1].chance if moves else start, watch)
        moves.append(_move(before, seat, action, chance, watch))
        if stop_at <= watch.spent < limits.review:  # past that limit, the rest takes no search
            break
    return Review(start, tuple(moves), watch.spent, watch.ran_out)


def _chance(position: Position, last: float, watch: _Stopwatch) -> float:
    chance = chance_at(position, watch.for_search())
    return last if chance is None else round(chance, DIGITS)


def _move(
    before: Position, seat: int | None, action: Action, chance: float, watch: _Stopwatch
) -> Move:
    if seat is None or isinstance(action, SERVER_ACTIONS):
        return Move(before.ply + 1, seat, chance)
    verdict = verdict_on(before, seat, action, watch.for_search())
    effect = round(effect_of(before, seat, action, watch.for_search()), DIGITS)
    return replace(judged(before.ply + 1, seat, verdict), chance=chance, effect=effect)
