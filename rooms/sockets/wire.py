from enum import IntEnum
from typing import Protocol

# The key under which the server puts a socket's wire into its ASGI scope.
WIRE = "battlecards.wire"


class Close(IntEnum):
    SIGN_IN_ENDED = 4401
    BANNED = 4403
    NO_HELLO = 4408
    FRAME_TOO_LARGE = 4413
    FLOODING = 4429
    RESTARTING = 4503


class Wire(Protocol):
    """Writes to a socket without awaiting.

    With ASGI's `send`, every frame would be a point at which other tasks may run. With this, a
    change of state and the frames that announce it are one step, so they arrive in order.
    """

    def send(self, frame: bytes) -> None: ...

    def close(self, code: Close) -> None: ...
