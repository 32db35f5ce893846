"""Sends the mail that is due, one at a time, while the process goes on with everything else."""

import asyncio
import logging
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread

from django.core.mail import EmailMessage

from accounts.mail import smtp
from rooms.mail import outbox
from rooms.realtime.executor import UnavailableError
from rooms.realtime.periodic import PeriodicJob
from rooms.realtime.runtime import Runtime

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 120  # well within the lease


class Sender:
    def __init__(self, runtime: Runtime) -> None:
        self._database, self._tasks, self._time = runtime
        self.task: asyncio.Task[None] | None = None
        self._has_looked = False
        self.jobs = [PeriodicJob(self._find_news, 60), PeriodicJob(self._look_for_work, 5)]

    async def _find_news(self) -> None:
        await self._database.write(outbox.find_news, self._time.now())

    async def _look_for_work(self) -> None:
        if not self._has_looked:
            await self._find_news()
            if problem := await self._database.run(outbox.problem):
                logger.warning(problem)
            self._has_looked = True
        if self.task is None or self.task.done():
            self.task = self._tasks.spawn(self._work())

    async def _work(self) -> None:
        while await self._database.run(outbox.any_due, self._time.now()):
            if delivery := await self._database.write(outbox.claim, self._time.now()):
                await self._finish(delivery, await _send(delivery.mail))
            await asyncio.sleep(0.01)  # a long line of mailboxes leaves the database to moves

    async def _finish(self, delivery: outbox.Delivery, failure: smtp.Failure | None) -> None:
        """It outlasts a short outage, after which the mail would otherwise be sent twice."""
        while True:
            with suppress(UnavailableError):
                await self._database.write(outbox.finish, delivery, failure, self._time.now())
                return
            await asyncio.sleep(1)


async def _send(mail: EmailMessage) -> smtp.Failure | None:
    outcome: Future[smtp.Failure | None] = Future()
    outcome.set_running_or_notify_cancel()
    # Python waits for an executor's threads as it exits, so a hung server would hold up a restart.
    Thread(target=lambda: outcome.set_result(smtp.send(mail)), name="mail", daemon=True).start()
    try:
        return await asyncio.wait_for(asyncio.wrap_future(outcome), PATIENCE_SECONDS)
    except TimeoutError:
        return smtp.Failure("TimeoutError")
