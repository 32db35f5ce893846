"""Decides when Python looks through all objects for garbage, which stops everything meanwhile.

Left alone it counts objects that lived a few seconds, as every position does, and so would stop
thousands of matches for half a second several times a minute, to find nothing.
"""

import asyncio
import gc
import sys

NEVER = 2**30
GROWTH = 0.25
LEAST_GROWTH_BLOCKS = 20_000


async def collect_when_memory_grows() -> None:
    gc.collect()
    gc.freeze()  # what is loaded by now stays, so the collector need not walk it
    gc.set_threshold(3000, 5, NEVER)
    empty = kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        if sys.getallocatedblocks() - kept > max(LEAST_GROWTH_BLOCKS, GROWTH * (kept - empty)):
            gc.collect()
            kept = sys.getallocatedblocks()
