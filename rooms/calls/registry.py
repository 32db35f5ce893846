from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import msgspec

from accounts.refusals import Refusal
from games.interface import Json
from rooms.lobby.live_room import LiveRoom
from rooms.realtime.connection import Connection
from rooms.realtime.limits import Allowance
from rooms.realtime.overload import Priority
from rooms.realtime.waiting import Gone
from rooms.services import Services

OPEN_TO_NON_MEMBERS = {"ping", "hello"}  # `hello` judges the token that it is given


class Caller(NamedTuple):
    """What a call is given beside its arguments, as a view is given its request."""

    services: Services
    connection: Connection
    allowance: Allowance
    idempotency_key: str | None
    gone: Gone

    @property
    def visitor_id(self) -> int:
        if not self.connection.visitor_id:
            raise Refusal("not_signed_in")
        return self.connection.visitor_id

    @property
    def room(self) -> LiveRoom | None:
        """As this process last saw it."""
        return self.services.rooms.of(self.connection.visitor_id)


Args = TypeVar("Args")
Handler = Callable[[Caller, Args], Awaitable[Json]]


class NoArgs(msgspec.Struct):
    pass


class Call(NamedTuple):
    handler: Handler[Any]
    args: Any
    needs_user: bool
    priority: Priority | None

    async def run(self, caller: Caller, args: Json) -> Json:
        if self.handler.__name__ not in OPEN_TO_NON_MEMBERS:
            caller.services.members_only.admit(caller.connection.registered)
        if self.needs_user and not caller.connection.sign_in_id:
            raise Refusal("not_signed_in")
        given = args if self.args is dict else read(args, self.args)
        if self.priority is None:
            return await self.handler(caller, given)
        async with caller.services.overload.admit(self.priority, caller.gone):
            return await self.handler(caller, given)


CALLS: dict[str, Call] = {}


def call(
    args: type[Args], needs_user: bool = True, priority: Priority | None = Priority.USUAL
) -> Callable[[Handler[Args]], Handler[Args]]:
    """Offer a function as the call of the same name. `args` is the type of its arguments.

    With no `priority`, it does not wait in line behind other sockets' calls.
    """

    def register(handler: Handler[Args]) -> Handler[Args]:
        CALLS[handler.__name__] = Call(handler, args, needs_user, priority)
        return handler

    return register


def read(args: Json, kind: type[Args]) -> Args:
    try:
        return msgspec.convert(args, kind)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request", f"{error}.") from None
