"""A process for long computations. It imports this module, which must not need Django."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

IDLE = 19  # the niceness of a process that should run only when nothing else wants to
START_METHOD = "spawn"


def executor(niceness: int) -> ProcessPoolExecutor:
    """One process of low priority, which ends with this one, however this one ends."""
    context = multiprocessing.get_context(START_METHOD)
    return ProcessPoolExecutor(1, context, initializer=_begin, initargs=(niceness,))


def _begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to answer
    os.nice(niceness)
    if niceness == IDLE:
        # However nice it is, Linux may let it finish its time slice while a move waits.
        with suppress(AttributeError, OSError):  # other systems, and sandboxes, have no such policy
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
