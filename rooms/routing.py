from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import re_path

from rooms.consumers import GameConsumer


class NotFoundConsumer(AsyncWebsocketConsumer):  # type: ignore[misc]
    """Without it, Channels would log a traceback for each socket to an unknown address."""

    channel_layer_alias = None

    async def connect(self) -> None:
        await self.close()


websocket_urlpatterns: list[Any] = [
    re_path(r"^ws/v1/?$", GameConsumer.as_asgi()),
    re_path("", NotFoundConsumer.as_asgi()),
]
