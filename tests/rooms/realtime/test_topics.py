import asyncio
import json

from rooms.realtime.connection import WRITERS_AT_ONCE, Close, Connection
from rooms.realtime.topics import Topic

SEATS = {20: "first", 70: "second"}
VISITORS = range(4 * WRITERS_AT_ONCE)


def sent_after(act):
    """What each visitor's socket was sent, in the order of the writes."""
    sent = []

    def connect(visitor_id):
        async def send(message):
            said = json.loads(message["text"])["args"]["for"] if "text" in message else "closed"
            sent.append((visitor_id, said))

        connection = Connection("127.0.0.1", send)
        connection.visitor_id, connection.listening = visitor_id, True
        return connection

    async def main():
        connections = [connect(pk) for pk in VISITORS]
        Topic(connections).publish_by_role(
            "news", lambda visitor: SEATS.get(visitor, "crowd"), lambda role: {"for": role}
        )
        await act(connections)
        for _ in VISITORS:
            await asyncio.sleep(0)

    asyncio.run(main())
    return sent


def test_each_role_gets_its_own_frame_and_a_crowd_gets_its_last():
    sent = sent_after(lambda _: asyncio.sleep(0))
    assert dict(sent[:2]) == SEATS
    assert sorted(sent[2:]) == [(pk, "crowd") for pk in VISITORS if pk not in SEATS]


def test_a_players_next_frame_does_not_wait_for_the_whole_crowd():
    async def answer(connections):
        await asyncio.sleep(0)
        Topic([connections[20]]).publish("answer", {"for": "mover"})

    assert sent_after(answer).index((20, "mover")) <= len(SEATS) + WRITERS_AT_ONCE


def test_everybody_in_a_crowd_gets_each_frame_once_and_in_order():
    async def go_on(connections):
        Topic(connections).publish("news", {"for": "all"})
        for connection in connections:
            Topic([connection]).publish("news", {"for": "one"})
            connection.close(Close.RESTARTING)

    sent = sent_after(go_on)
    for pk in VISITORS:
        heard = [said for visitor, said in sent if visitor == pk]
        assert heard == [SEATS.get(pk, "crowd"), "all", "one", "closed"]
