from typing import NamedTuple

from rooms.realtime.executor import DatabaseExecutor
from rooms.realtime.tasks import Tasks
from rooms.realtime.time import DatabaseTime


class Runtime(NamedTuple):
    """How a part of the process runs a query, starts background work and tells the time."""

    database: DatabaseExecutor
    tasks: Tasks
    time: DatabaseTime
