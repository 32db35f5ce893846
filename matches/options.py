from typing import Annotated, Literal

import msgspec

MAX_TURN_SECONDS = 600


class Options(msgspec.Struct, frozen=True):
    """What the creator of a room chooses for its matches."""

    turn_seconds: Annotated[int, msgspec.Meta(ge=5, le=MAX_TURN_SECONDS)] | None = 30
    on_timeout: Literal["skip", "bot"] = "skip"
    spectators: bool = True
    rated: bool = False

    def __post_init__(self) -> None:
        if self.rated and self.turn_seconds is None:
            raise ValueError("A rated match needs a clock")
