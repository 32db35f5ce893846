"""Routes connections to Django or to the socket's consumer."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

from battlecards.assets.serving import StaticFiles
from battlecards.server.gate import Gate
from battlecards.server.handler import Handler
from rooms.node import Node
from rooms.sockets.consumer import Socket


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def application_for(node: Node) -> Any:
    sockets = [re_path(r"^ws/v1/?$", Socket.as_asgi(node=node)), re_path("", _refuse)]  # type: ignore[arg-type]
    http = StaticFiles(Gate(Handler(node.right_of_way)))
    return ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)})
