"""A match can begin in the middle of an earlier one, with the unseen cards dealt anew.

Its setup holds all that led there, so it replays and is verified with no other match's help.
"""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from games.interface import Json

KEY = "tried_again"  # in a setup. Its game is not shown it.


class Earlier(msgspec.Struct, frozen=True):
    """A match's first entries, after which all that `seat` could not see is dealt anew."""

    seed: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]
    log: list[tuple[int, Json]]  # each entry's seat and action
    seat: int


def setup_after(seed: bytes, setup: Json, log: Sequence[tuple[int, Json]], seat: int) -> Json:
    """That of a match which goes on from these entries. They may be another retry's."""
    earlier = {"seed": seed.hex(), "log": [list(entry) for entry in log], "seat": seat}
    return setup | {KEY: [*setup.get(KEY, ()), earlier]}


def split(setup: Json) -> tuple[Json, list[Earlier]]:
    """The game's own setup, and the matches that came before, the first one first."""
    if KEY not in setup:
        return setup, []
    own = {name: value for name, value in setup.items() if name != KEY}
    return own, msgspec.convert(setup[KEY], list[Earlier])
