"""Rules that a room's transaction enforces, and that its description must foretell."""

from collections.abc import Collection, Iterable
from typing import Any, Protocol

from games.interface import Game, Json
from rooms.models import Room


class Seated(Protocol):
    @property
    def visitor(self) -> int | None: ...

    @property
    def ready(self) -> bool: ...

    @property
    def away_since(self) -> int | None: ...


def all_present(seated: Iterable[Seated]) -> bool:
    """No match starts against somebody who has gone."""
    return all(player.away_since is None for player in seated)


def is_willing(player: Seated) -> bool:
    """An offer that a restart has left standing counts once its maker is back."""
    return player.ready and player.away_since is None


def are_enough(players: Collection[Seated]) -> bool:
    """Bots start no match without a person."""
    return len(players) >= 2 and any(player.visitor for player in players)


def is_due(seated: Iterable[Seated], start: str, is_rematch: bool) -> bool:
    """Whether a room whose seats are full starts its match unasked."""
    if is_rematch or start == Room.Start.READY:
        return all(map(is_willing, seated))
    return start == Room.Start.AUTO and all_present(seated)


def kept_out(
    seated: Iterable[Seated], blocks: Iterable[tuple[int, int]], open_table: bool
) -> set[int]:
    """The users whom a block keeps from the next match. `blocks` has the oldest first.

    At an open table whoever blocked first plays on, and the other sits out while they are there.
    """
    people = {p.visitor for p in seated if p.visitor and not (open_table and p.away_since)}
    out: set[int] = set()
    for blocker, blocked in blocks:
        if {blocker, blocked} <= people and not open_table:
            return people
        if {blocker, blocked} <= people and blocker not in out:
            out.add(blocked)
    return out


def block_prevents_start(user_id: int | None, kept_out: Collection[int], open_table: bool) -> bool:
    """An open table starts without those who are kept out. Any other room needs everybody."""
    return user_id in kept_out if open_table else bool(kept_out)


def still_in(seat: int | None, dealt_in: bool, out: int) -> bool:
    """Of a live match, whose `out` is as in its Clock."""
    return dealt_in and seat is not None and not out >> seat & 1


def rematch_needs_consent(game: Game[Any], options: Json, quick: bool) -> bool:
    """Otherwise a host could win from somebody who has only left their tab open."""
    return bool(options["rated"] or quick or game.ante(options))
