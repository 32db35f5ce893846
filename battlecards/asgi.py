"""The application that daphne, uvicorn, `runserver` and `serve` all run."""

import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ["DJANGO_SETTINGS_MODULE"] = "battlecards.settings"
django_application = get_asgi_application()  # first, since what follows imports models

from battlecards.assets.serving import StaticFiles  # noqa: E402
from battlecards.health import HealthCheck  # noqa: E402
from battlecards.lifespan import Lifespan  # noqa: E402
from battlecards.web.request_queue import queued  # noqa: E402
from rooms.routing import websocket_urlpatterns  # noqa: E402

application = Lifespan(
    ProtocolTypeRouter(
        {
            "http": HealthCheck(StaticFiles(queued(django_application))),
            "websocket": URLRouter(websocket_urlpatterns),
        }
    )
)
application.follow_daphne()
