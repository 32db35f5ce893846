"""Routes connections to Django or to the socket's consumer."""

from typing import Any

from asgiref.sync import sync_to_async
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler
from django.urls import re_path

from battlecards.assets.serving import StaticFiles
from battlecards.server.gate import Gate
from rooms.node import Node
from rooms.sockets.consumer import Socket


class _OneHop(ASGIHandler):
    """Runs middleware and view in one visit to a thread. Every hop costs live matches the GIL."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)

    async def get_response_async(self, request: Any) -> Any:
        return await sync_to_async(self.get_response)(request)


async def _refuse(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


def application_for(node: Node) -> Any:
    sockets = [re_path(r"^ws/v1/?$", Socket.as_asgi(node=node)), re_path("", _refuse)]  # type: ignore[arg-type]
    http = StaticFiles(Gate(_OneHop()))
    return ProtocolTypeRouter({"http": http, "websocket": URLRouter(sockets)})
