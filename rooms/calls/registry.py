from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import msgspec

from accounts.refusals import Refusal
from games.interface import Json
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket

Args = TypeVar("Args")
Handler = Callable[["Socket", Args], Awaitable[Json]]


class NoArgs(msgspec.Struct):
    pass


class Call(NamedTuple):
    handler: Handler[Any]
    args: Any
    needs_user: bool

    async def run(self, socket: "Socket", args: Json) -> Json:
        if self.needs_user and not socket.sign_in_id:
            raise Refusal("not_signed_in")
        return await self.handler(socket, args if self.args is dict else read(args, self.args))


CALLS: dict[str, Call] = {}


def call(args: type[Args], needs_user: bool = True) -> Callable[[Handler[Args]], Handler[Args]]:
    """Offer a function as the call of the same name. `args` is the type of its arguments."""

    def register(handler: Handler[Args]) -> Handler[Args]:
        CALLS[handler.__name__] = Call(handler, args, needs_user)
        return handler

    return register


def read(args: Json, kind: type[Args]) -> Args:
    try:
        return msgspec.convert(args, kind)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"{error}.") from None


def visitor_of(socket: "Socket") -> Visitor:
    if socket.visitor is None:
        raise Refusal("not_signed_in")
    return socket.visitor
