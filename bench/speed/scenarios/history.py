"""Whether a page of history takes longer when a hundred times as many matches are stored."""

from datetime import UTC, datetime
from statistics import median
from time import perf_counter
from typing import Any

import httpx

from bench.speed import archive
from bench.speed.archive import OWNER, PASSWORD, RIVAL, STRANGER, VETERAN
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.servers import running
from bench.speed.wire import BenchmarkError

MUST_RATIO = 2
ROUNDS = 31
HIS = f"matches/?player={VETERAN}"
# What is asked, by whom, and where. The braces are filled for each site, with its own middle.
REQUESTS = [
    ("All, first page", None, "matches/"),
    ("All, middle page", None, "matches/?cursor={cursor}"),
    ("All, signed in", VETERAN, "matches/"),
    ("All, signed in, middle page", VETERAN, "matches/?cursor={cursor}"),
    ("Game and rated", None, "matches/?game=elemental&rated=true"),
    ("Live", VETERAN, "matches/?status=live"),
    ("Finished", None, "matches/?status=finished"),
    ("Started before", None, "matches/?started_before={middle}"),
    ("Finished after", VETERAN, "matches/?finished_after={middle}"),
    ("Finished before", None, "matches/?finished_before={middle}"),
    ("Player, own first page", VETERAN, HIS),
    ("Player, own middle page", VETERAN, HIS + "&cursor={cursor}"),
    ("Player, seen by another", RIVAL, HIS),
    ("Player, live", None, HIS + "&status=live"),
    ("Player, finished before", None, HIS + "&finished_before={middle}"),
    ("Player, rated wins", None, HIS + "&outcome=win&rated=true"),
    ("Player, a filter that finds nothing", None, HIS + "&outcome=draw&rated=true"),
    ("Player, frequent opponent", None, f"{HIS}&opponent={RIVAL}"),
    ("Player, rare opponent", None, f"{HIS}&opponent={STRANGER}"),
    ("Profile, with head-to-head", RIVAL, f"users/{VETERAN}/"),
    ("Leaderboard, first page", None, "leaderboard/"),
    ("Leaderboard, middle page", None, "leaderboard/?cursor={rank}"),
    ("Admin, front page", None, "/admin/"),
    ("Admin, matches", None, "/admin/matches/match/"),
    ("Admin, live matches", None, "/admin/matches/match/?status=live"),
    ("Admin, a player's matches", None, f"/admin/matches/match/?q={VETERAN}"),
    ("Admin, finding a user", None, "/admin/accounts/user/?q=player1"),
]


class Reader:
    """A client of one site that `archive` has filled."""

    def __init__(self, client: httpx.Client, stored: int) -> None:
        self.client = client
        self.headers: dict[str | None, dict[str, str]] = {None: {}}
        for name in (VETERAN, RIVAL):
            sign_in = client.post("auth/login/", json={"username": name, "password": PASSWORD})
            self.headers[name] = {"Authorization": f"Bearer {sign_in.json()['access']}"}
        form = {"username": OWNER, "password": PASSWORD}
        form["csrfmiddlewaretoken"] = self._get("/admin/login/").cookies["csrftoken"]
        client.post(client.base_url.join("/admin/login/"), data=form)
        seconds = archive.FIRST_START + stored * archive.SECONDS_APART // 2
        middle = f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%SZ}"
        ranks = [self._cursor("leaderboard/?page_size=1")]
        while rank := self._cursor(f"leaderboard/?page_size=50&cursor={ranks[-1]}"):
            ranks.append(rank)
        self.places = {
            "middle": middle,
            "cursor": self._cursor(f"matches/?started_before={middle}&page_size=1"),
            "rank": ranks[len(ranks) // 2],
        }

    def milliseconds(self, caller: str | None, route: str) -> float:
        began = perf_counter()
        self._get(route.format(**self.places), caller)
        return 1e3 * (perf_counter() - began)

    def _get(self, route: str, caller: str | None = None) -> httpx.Response:
        response = self.client.get(self.client.base_url.join(route), headers=self.headers[caller])
        if response.status_code != 200:
            raise BenchmarkError(f"{route} gave {response.status_code}: {response.text}")
        return response

    def _cursor(self, route: str) -> Any:
        link = self._get(route).json()["next"]
        return link and httpx.URL(link).params["cursor"]


def client_of(port: int) -> httpx.Client:
    return httpx.Client(base_url=f"http://127.0.0.1:{port}/api/v1/", trust_env=False, timeout=60)


def cost_of_many(options: Options) -> str:
    tables = [_rows(server, options) for server in options.among(SQLITE, POSTGRES)]
    return section("History as the number of stored matches grows", *tables)


def _rows(server: str, options: Options) -> list[Row]:
    sizes = options.stored // 100, options.stored
    with (
        running(server, options, sizes[0]) as small,
        running(server, options, sizes[1]) as large,
        client_of(small.ports[0]) as to_small,
        client_of(large.ports[0]) as to_large,
    ):
        readers = Reader(to_small, sizes[0]), Reader(to_large, sizes[1])
        rows = []
        for title, caller, route in REQUESTS:
            # In turn, so that whatever else the machine does falls on both alike.
            rounds = [[each.milliseconds(caller, route) for each in readers] for _ in range(ROUNDS)]
            few, many = map(median, zip(*rounds, strict=True))
            rows.append(
                {
                    SERVERS[server]: title,
                    f"ms with {sizes[0]:,}": number(few, 1),
                    f"ms with {sizes[1]:,}": number(many, 1),
                    "Ratio": number(many / few, 2),
                    "Must": verdict(many / few, MUST_RATIO),
                }
            )
    return rows
