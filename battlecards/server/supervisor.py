"""Keeps several workers running on one listening socket."""

import logging
import multiprocessing
import signal
import socket
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

import django

logger = logging.getLogger(__name__)

PAUSE_BEFORE_REPLACING_SECONDS = 0.5  # so that a worker that cannot start does not spin
STOP_SECONDS = 8


def run(listener: socket.socket, count: int) -> None:
    """Until SIGTERM or Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers: list[BaseProcess] = []
    try:
        while True:
            while len(workers) < count:
                workers.append(_start(listener))
            wait([worker.sentinel for worker in workers])
            time.sleep(PAUSE_BEFORE_REPLACING_SECONDS)
            for dead in [worker for worker in workers if not worker.is_alive()]:
                logger.warning("Worker %s ended with %s: replacing it", dead.pid, dead.exitcode)
                workers.remove(dead)
    except KeyboardInterrupt:
        pass
    finally:
        listener.close()
        _stop(workers)


def _start(listener: socket.socket) -> BaseProcess:
    # Not a fork: that would share the database connection and the event loop.
    worker = multiprocessing.get_context("spawn").Process(target=_work, args=(listener,))
    worker.start()
    return worker


def _work(listener: socket.socket) -> None:
    django.setup()
    from battlecards.server import worker  # it needs the models

    worker.run(listener, lambda: logger.info("Worker started"))


def _stop(workers: list[BaseProcess]) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.SIG_IGN)
    for worker in workers:
        worker.terminate()
    give_up_at = time.monotonic() + STOP_SECONDS
    for worker in workers:
        worker.join(max(0, give_up_at - time.monotonic()))
        worker.kill()
