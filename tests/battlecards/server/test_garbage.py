import gc
import subprocess
import sys
from random import Random

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.web.http import HTTPChannel

from rooms.models import Clock
from tests.support.client import PATIENCE, eventually, play, sign_up, start_match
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


def test_players_who_have_left_leave_nothing_that_needs_a_collection(site):
    def in_memory():
        kinds = (WebSocketProtocol, WebRequest, HTTPChannel, Clock)
        return {id(each): each for each in gc.get_objects() if issubclass(type(each), kinds)}

    def kinds_added():
        return {type(each) for key, each in in_memory().items() if key not in before}

    sign_ins = [sign_up(site.url) for _ in range(2)]
    gc.disable()
    try:
        before = in_memory()
        players = [site.connect(sign_in) for sign_in in sign_ins]
        start_match(*players)
        play(players, Random(1), 4)
        assert any(issubclass(kind, WebSocketProtocol) for kind in kinds_added())
        players[0].call("give_up")
        for player in players:
            player.call("leave_room")
            player.close()
        eventually(lambda: not kinds_added())
    finally:
        gc.enable()
