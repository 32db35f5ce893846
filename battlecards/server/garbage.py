"""Decides when Python looks through all objects for garbage, which stops everything meanwhile.

Left alone it counts objects that lived a few seconds, as every position does, and so would stop
thousands of matches for half a second several times a minute, to find nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

from rooms.process.right_of_way import RightOfWay

NEVER = 2**30
GROWTH = 0.25
LEAST_GROWTH_BLOCKS = 20_000
LEAST_GROWTH_BLOCKS_WHILE_BUSY = 200_000  # about 20 MB
BLOCKS_PER_SOCKET = 280  # of a player in a match: growth that is no sign of garbage


async def collect_when_memory_grows(sockets: Sized, moves: RightOfWay) -> None:
    gc.collect()
    gc.freeze()  # what is loaded by now stays, so the collector need not walk it
    gc.set_threshold(300, 4, NEVER)  # often, so that each young collection is brief

    def unexplained() -> int:
        return sys.getallocatedblocks() - BLOCKS_PER_SOCKET * len(sockets)

    empty = kept = unexplained()
    while True:
        await asyncio.sleep(1)
        in_use = sys.getallocatedblocks() - empty
        least = LEAST_GROWTH_BLOCKS_WHILE_BUSY if moves.busy else LEAST_GROWTH_BLOCKS
        if unexplained() - kept > max(least, GROWTH * in_use):
            gc.collect()
            kept = unexplained()
