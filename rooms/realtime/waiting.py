import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

Gone = Callable[[], Awaitable[object]]  # returns once the client has left


class NoPlaceError(Exception):
    """The work was not begun: its time to wait ran out, or its client left."""


@asynccontextmanager
async def place_in(places: asyncio.Semaphore, seconds: float, gone: Gone) -> AsyncIterator[None]:
    """Wait in line, but no longer than the client would. Work for nobody makes an overload last."""
    await (_wait(places, seconds, gone) if places.locked() else places.acquire())
    try:
        yield
    finally:
        places.release()


async def _wait(places: asyncio.Semaphore, seconds: float, gone: Gone) -> None:
    async def give_up_when_gone() -> None:
        await gone()
        if not timeout.expired():
            timeout.reschedule(0)

    timeout, watcher = asyncio.timeout(seconds), asyncio.create_task(give_up_when_gone())
    try:
        async with timeout:
            await places.acquire()
    except TimeoutError:
        raise NoPlaceError from None
    finally:
        watcher.cancel()
