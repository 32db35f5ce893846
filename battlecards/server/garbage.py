"""Decides when Python looks through all objects for garbage, which stalls every match.

Left alone it counts objects that lived a few seconds, as every position does, and so would stop
thousands of matches for half a second several times a minute, to find nothing.
"""

import asyncio
import gc
import sys

NEVER = 2**30
GROWTH = 0.25
LEAST_GROWTH_BLOCKS = 20_000  # about 2 MB of small objects


async def collect_when_memory_grows() -> None:
    gc.collect()
    gc.freeze()  # what is loaded by now stays, so the collector need not walk it
    gc.set_threshold(700, 10, NEVER)
    loaded = kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(1)
        if sys.getallocatedblocks() - kept > max(LEAST_GROWTH_BLOCKS, GROWTH * (kept - loaded)):
            gc.collect()
            kept = sys.getallocatedblocks()
