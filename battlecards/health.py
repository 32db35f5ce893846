"""`/healthz`. It is answered from memory, ahead of Django, so that it waits for nothing."""

from typing import Any

HEADERS = [(b"content-type", b"text/plain"), (b"cache-control", b"no-store")]


class HealthCheck:
    """ASGI middleware."""

    def __init__(self, application: Any) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["path"] != "/healthz":
            await self.application(scope, receive, send)
            return
        services = scope["services"]
        is_well = services.health.can_store_moves and not services.stopping
        status, body = (200, b"ok\n") if is_well else (503, b"cannot store moves\n")
        headers = [*HEADERS, (b"content-length", b"%d" % len(body))]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})
