"""Decides when Python looks through all objects for garbage, which stalls every match.

Left alone it counts objects that lived a few seconds, as every position does, and so would stop
thousands of matches for half a second several times a minute, to find nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

NEVER = 2**30
YOUNG_OBJECTS = 10_000  # more than the moves under way hold, so those die unvisited
YOUNG_SECONDS = 0.5  # or the young would pile up, since its count falls as old objects die
CHECK_ROUNDS = 4
GARBAGE_SHARE = 0.25
LEAST_GARBAGE_BLOCKS = 20_000  # about 2 MB of small objects
BLOCKS_PER_SOCKET = 280  # with its half of a match


async def collect_when_memory_grows(sockets: Sized) -> None:
    """Growth that new sockets account for is not garbage, so a crowd's arrival is not held up."""
    gc.freeze()  # what is loaded by now stays, so the collector need not walk it
    gc.set_threshold(YOUNG_OBJECTS, 2, NEVER)
    loaded = kept = sys.getallocatedblocks()
    while True:
        for _ in range(CHECK_ROUNDS):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        blocks = sys.getallocatedblocks()
        unexplained = blocks - BLOCKS_PER_SOCKET * len(sockets) - kept
        if unexplained > max(LEAST_GARBAGE_BLOCKS, GARBAGE_SHARE * (blocks - loaded)):
            gc.collect()
            kept = sys.getallocatedblocks() - BLOCKS_PER_SOCKET * len(sockets)
