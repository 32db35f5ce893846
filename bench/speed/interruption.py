"""Ctrl-C and SIGTERM end a run quietly, and leave no process behind."""

import asyncio
import logging
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

_received: list[int] = []


@contextmanager
def handled() -> Iterator[None]:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _on_signal)
    try:
        yield
    except BaseException:
        if not _received:
            raise
    if _received:
        _kill_children()
        print("Interrupted.", file=sys.stderr)
        sys.exit(128 + _received[0])


def raise_if_asked() -> None:
    """Ctrl-C reaches the servers too, so it may first show as an error of theirs."""
    if _received:
        raise KeyboardInterrupt


def _on_signal(number: int, frame: object) -> None:
    if _received:  # let the clean-up finish
        return
    _received.append(number)
    logging.getLogger("asyncio").disabled = True  # it would report every task that is cut short
    warnings.simplefilter("ignore")
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        raise KeyboardInterrupt from None
    loop.call_soon_threadsafe(raise_if_asked)  # between callbacks, where nothing swallows it


def _kill_children() -> None:
    """Any that were just starting, and so had nobody yet to stop them."""
    children = psutil.Process().children(recursive=True)
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()
    psutil.wait_procs(children, timeout=5)
