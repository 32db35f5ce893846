"""`manage.py`, with the promise broken on purpose: moves are announced first and stored later."""

import asyncio
import os
from contextlib import suppress
from typing import Any

import django

from battlecards.cli import main
from bench.chaos.record import now

WRITE_BEHIND_SECONDS = 0.1


def announce_before_the_commit() -> None:
    from rooms.play.log import Draft, Logged
    from rooms.play.log_writer import LogWriter
    from rooms.process.database import UnavailableError

    commit = LogWriter.write
    latest: dict[int, asyncio.Task[Any]] = {}  # per match, so that its entries stay in order

    async def store(writer: LogWriter, draft: Draft, earlier: asyncio.Task[Any] | None) -> Any:
        await asyncio.sleep(WRITE_BEHIND_SECONDS)
        if earlier:
            await earlier
        while True:
            with suppress(UnavailableError):
                return await commit(writer, draft)
            await asyncio.sleep(WRITE_BEHIND_SECONDS)

    async def write(writer: LogWriter, draft: Draft) -> Any:
        storing = asyncio.create_task(store(writer, draft, latest.get(draft.match_id)))
        latest[draft.match_id] = storing
        if draft.only_if_overdue:
            return await storing
        return Logged(draft.match_id, draft.ply, draft.seat, draft.action, now())

    LogWriter.write = write  # type: ignore[assignment, method-assign]


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "battlecards.settings"
    django.setup()
    announce_before_the_commit()
    main()
