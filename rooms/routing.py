from typing import Any

from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from rooms.consumers import GameConsumer

websocket_urlpatterns: list[Any] = [
    re_path(r"^ws/v1/?$", GameConsumer.as_asgi()),
    re_path("", WebsocketDenier.as_asgi()),  # or each unknown address would log a traceback
]
