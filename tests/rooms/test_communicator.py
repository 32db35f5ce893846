"""The consumer with no server at all, as Channels' own documentation tests one."""

import asyncio

from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator

from battlecards.lifespan import Lifespan
from rooms.routing import websocket_urlpatterns
from tests.support.client import PATIENCE


def test_a_guest_opens_a_room(transactional_db, client):
    token = client.post("/api/v1/auth/guest/").json()["access"]

    async def visit():
        application = Lifespan(URLRouter(websocket_urlpatterns))
        application.database_checked = True
        socket = WebsocketCommunicator(application, "/ws/v1/")
        try:
            assert (await socket.connect(PATIENCE))[0]
            await socket.send_json_to({"seq": 1, "f": "hello", "args": {"token": token}})
            await socket.send_json_to({"seq": 2, "f": "create_room"})
            return [await socket.receive_json_from(PATIENCE) for _ in range(3)]
        finally:
            await socket.disconnect()
            await application.stop()

    greeting, event, answer = asyncio.run(visit())
    assert (greeting["seq"], greeting["ret"]["room"]) == (1, None)
    assert (event["e"], answer["seq"]) == ("room_created", 2)
    assert event["args"]["room"]["code"] == answer["ret"]["code"]
