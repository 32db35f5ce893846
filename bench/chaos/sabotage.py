"""`manage.py`, with the promise broken on purpose: moves are announced first and stored later."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import django

from battlecards.cli import main
from bench.chaos.record import now

WRITE_BEHIND_SECONDS = 0.1

Write = Callable[[Any], Awaitable[Any]]


def write_behind(commit: Write) -> Write:
    from rooms.play.append import Draft
    from rooms.play.log import Logged
    from rooms.realtime.executor import UnavailableError

    latest: dict[int, asyncio.Task[Any]] = {}  # per match, so that its entries stay in order

    async def store(draft: Draft, earlier: asyncio.Task[Any] | None) -> Any:
        await asyncio.sleep(WRITE_BEHIND_SECONDS)
        if earlier:
            await earlier
        while True:
            with suppress(UnavailableError):
                return await commit(draft)
            await asyncio.sleep(WRITE_BEHIND_SECONDS)

    async def write(draft: Draft) -> Any:
        storing = asyncio.create_task(store(draft, latest.get(draft.match_id)))
        latest[draft.match_id] = storing
        if draft.only_if_overdue:
            return await storing
        return Logged(draft.match_id, draft.ply, draft.seat, draft.action, now())

    return write


def announce_before_the_commit() -> None:
    from rooms.play.log_writer import LogWriter

    set_up = LogWriter.__init__

    def set_up_broken(writer: Any, *args: Any) -> None:
        set_up(writer, *args)
        writer.write = write_behind(writer.write)

    LogWriter.__init__ = set_up_broken  # type: ignore[assignment, method-assign]


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "battlecards.settings"
    django.setup()
    announce_before_the_commit()
    main()
