"""One user's HTTP requests, each sent until some process answers it."""

import asyncio
from random import Random

import httpx

from bench.chaos.player import RETRY_SECONDS, refresh
from bench.chaos.record import Record
from games.interface import Json

PATIENCE_SECONDS = 4


class Rest:
    def __init__(self, sign_in: Json, urls: list[str], chance: Random, record: Record) -> None:
        self.sign_in, self.urls, self.chance, self.record = sign_in, urls, chance, record
        self.http = httpx.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE_SECONDS)

    async def send(self, method: str, route: str, body: Json | None = None) -> httpx.Response:
        while (response := await self.try_once(method, route, body)) is None:
            pass
        return response

    async def read(self, route: str) -> Json:
        answer: Json = (await self.send("GET", route)).raise_for_status().json()
        return answer

    async def try_once(self, method: str, route: str, body: Json | None) -> httpx.Response | None:
        """None, after a pause, if it is to be sent again. It may have taken effect all the same."""
        url = self.chance.choice(self.urls)
        headers = {"Authorization": f"Bearer {self.sign_in['access']}"}
        try:
            response = await self.http.request(
                method, f"{url}/api/v1/{route}", json=body, headers=headers
            )
            status = response.status_code
            if response.is_error:
                self.record.refusals[f"{method} {route}", status, response.reason_phrase] += 1
            if status == 401:
                await refresh(self.sign_in, url)
            elif status < 500:
                return response
        except httpx.TransportError:
            pass
        await asyncio.sleep(self.chance.uniform(*RETRY_SECONDS))
        return None
