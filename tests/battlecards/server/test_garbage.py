import subprocess
import sys

from tests.support.client import PATIENCE
from tests.support.serve import clean_environment

# In a process of its own, since it changes how that whole process collects garbage.
PROGRAM = """
import asyncio, gc, weakref
from battlecards.server import garbage

class Circle:
    def __init__(self):
        self.itself = self

async def main():
    garbage.YOUNG_SECONDS, sockets = 0.02, []
    collector = asyncio.create_task(garbage.collect_when_memory_grows(sockets))
    await asyncio.sleep(0)
    circles = [Circle() for _ in range(100_000)]
    first = weakref.ref(circles[0])
    del circles
    for _ in range(2):
        [[] for _ in range(300_000)]  # this alone would bring on Python's own full collection
    print("kept" if first() else "freed")
    while first():
        await asyncio.sleep(0.05)
    print("freed")
    before = gc.get_stats()[2]["collections"]
    sockets += [[object() for _ in range(garbage.BLOCKS_PER_SOCKET)] for _ in range(500)]
    await asyncio.sleep(0.5)
    print(gc.get_stats()[2]["collections"] - before)  # it grew only by sockets

asyncio.run(main())
"""


def test_old_garbage_is_freed_because_memory_grew_and_not_because_objects_came_and_went():
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM],
        env=clean_environment(PYTHONPATH=""),  # so that it begins with Python's own thresholds
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert run.stdout.split() == ["kept", "freed", "0"], run.stderr
