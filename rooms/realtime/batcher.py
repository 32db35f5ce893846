import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, Generic, TypeVar

from rooms.realtime.tasks import Tasks

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")
Job = Callable[[], Coroutine[Any, Any, None]]

MAX_BATCH = 500


class Batcher(Generic[Item, Outcome]):
    """Does one piece of work for all who asked for it while the last was under way.

    There is no timer, so a lone caller waits for nothing, and a rush costs less per caller.
    `work` returns an outcome per item, or nothing if there is nothing to tell.
    """

    def __init__(
        self, tasks: Tasks, work: Callable[[list[Item]], Awaitable[Sequence[Outcome] | None]]
    ) -> None:
        self._tasks = tasks
        self._work = work
        self._waiting: list[tuple[Item, asyncio.Future[Outcome]]] = []
        self._working = False

    def submit(self, item: Item) -> asyncio.Future[Outcome]:
        outcome: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, outcome))
        if not self._working:
            self._working = True
            self._tasks.spawn(self._drain())
        return outcome

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
                await self._run(batch)
        finally:
            self._working = False

    async def _run(self, batch: list[tuple[Item, asyncio.Future[Outcome]]]) -> None:
        # A future is already done if its caller was cancelled.
        try:
            outcomes = await self._work([item for item, _ in batch])
        except Exception as error:
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
        else:
            for index, (_, future) in enumerate(batch):
                if not future.done():
                    future.set_result(outcomes[index] if outcomes else None)  # type: ignore[arg-type]


def shared_runs(tasks: Tasks, job: Job) -> Job:
    """`job`, such that all who call it during one run share the next."""
    batcher: Batcher[None, None] = Batcher(tasks, lambda _: job())

    async def run() -> None:
        await batcher.submit(None)

    return run
