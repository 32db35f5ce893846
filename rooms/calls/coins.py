"""The call that tells players how their coins stand."""

from games.interface import Json
from matches.coins import describe
from matches.recording import to_datetime
from rooms.calls.registry import Caller, NoArgs, call


@call(NoArgs)
async def coins(caller: Caller, args: NoArgs) -> Json:
    now = to_datetime(caller.services.time.now())
    return await caller.services.database.run(describe, caller.visitor_id, now)
