"""How soon a large Swiss round is paired, and whether that slows people's matches."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from time import perf_counter
from typing import NamedTuple

from bench.speed import load
from bench.speed.entrants import Entrant
from bench.speed.options import POSTGRES, SERVERS, SQLITE, Options
from bench.speed.report import Row, number, section, verdict
from bench.speed.restored import RestoredSite
from bench.speed.servers import running
from bench.speed.site import for_each, in_time, post

BREAK_SECONDS = 5
PAIRED_SECONDS = 5
P99_MS = 100
LONGEST_SECONDS = 900

Board = list[Entrant]


class Round(NamedTuple):
    """Moments, by `perf_counter`."""

    number: int
    began: float  # the round before began to be played
    due: float
    told: float  # the last player had their `pairing` event
    followed: bool = False


async def _play(site: RestoredSite, board: Board) -> None:
    for player in board:
        await player.call("join_room", code=player.code)
        await player.call("ready")
    for player in board:
        await player.started.wait()
        player.started.clear()
    await site.chance.choice(board).call("give_up")


async def _pair(
    site: RestoredSite, players: Sequence[Entrant], ordinal: int, organiser: str, route: str
) -> Round:
    """Bring a round about: by starting the tournament, or by playing the round before."""
    boards = defaultdict(list)
    for player in players:
        boards[player.code].append(player)
        player.called.clear()
    began = due = perf_counter()
    if ordinal == 1:
        await post(site.ports[0], route + "start/", {}, token=organiser)
    else:
        await for_each(boards.values(), lambda board: _play(site, board), at_once=8)
        due = perf_counter() + BREAK_SECONDS
    await in_time(asyncio.gather(*(player.called.wait() for player in players)))
    return Round(ordinal, began, due, max(player.called_at for player in players))


async def _hold(
    site: RestoredSite, players: Sequence[Entrant], organiser: str, public_id: str, count: int
) -> list[Round]:
    """The pages are open for a round in the middle, since the last are the hardest to pair."""
    rounds, route = [], f"/api/v1/tournaments/{public_id}/"
    for ordinal in range(1, count + 1):
        followers = players if ordinal == count // 2 + 1 else []
        await for_each(followers, lambda each: each.open_page(public_id, len(players)), at_once=4)
        paired = await _pair(site, players, ordinal, organiser, route)
        rounds.append(paired._replace(followed=bool(followers)))
        await asyncio.gather(*(player.close_page(public_id) for player in followers))
    return rounds


async def measure(site: RestoredSite, options: Options) -> list[Row]:
    await site.store(options.matches, 2 * options.boards + 1)
    await site.grow_to(options.matches)
    organiser = site.unseated.pop().token
    terms = {
        "name": "Open",
        "format": "swiss",
        "rounds": options.swiss_rounds,
        "break_seconds": BREAK_SECONDS,
    }
    public_id = (await post(site.ports[0], "/api/v1/tournaments/", terms, token=organiser))["id"]
    players = [Entrant(site, site.unseated.pop().token) for _ in range(2 * options.boards)]
    await for_each(players, lambda player: player.enter(public_id), at_once=4)
    await load.warm_up(site, options.warm_up / 3)
    await site.rematch()
    waits: list[float] = []
    site.told_to_wait = waits
    alone = (await load.paced(site, options.paced_seconds, options.brisk_interval)).latencies
    holding = asyncio.create_task(_hold(site, players, organiser, public_id, options.swiss_rounds))
    try:
        beside = await load.paced(site, LONGEST_SECONDS, options.brisk_interval, until=holding)
        rounds = await holding
    finally:
        holding.cancel()
    followed = [each for each in rounds if each.followed]
    plain = [each for each in rounds if not each.followed]
    reads = [status for player in players for status in player.statuses]
    return [_row(plain, alone, beside, waits, None), _row(followed, alone, beside, waits, reads)]


def _row(
    rounds: list[Round],
    alone: list[float],
    beside: load.Window,
    waits: list[float],
    reads: list[int] | None,
) -> Row:
    """`reads` are the statuses that the pages got, if they were open. Then there is no goal."""
    seconds = [each.told - each.due for each in rounds]
    pairing = [time for each in rounds for time in beside.due_between(each.due, each.told)]
    playing = [time for each in rounds for time in beside.due_between(each.began, each.due)]
    p99 = load.percentile_ms(pairing, 99) if pairing else None
    has_goal = reads is None
    return {
        "Pages open": "no" if has_goal else "yes",
        "Rounds": ", ".join(str(each.number) for each in rounds),
        "Seconds to pair each": ", ".join(number(each, 1) for each in seconds),
        "Must, seconds": verdict(max(seconds), PAIRED_SECONDS, " s") if has_goal else "–",
        "Moves: alone, while pairing": f"{len(alone):,}, {len(pairing):,}",
        "ms alone: p99, worst": _p99_and_worst(alone),
        "ms while pairing: p99, worst": _p99_and_worst(pairing),
        "Must, p99": verdict(p99, P99_MS, " ms") if has_goal and p99 else "–",
        "ms in play and breaks: p99, worst": _p99_and_worst(playing),
        "Calls told to wait": number(sum(r.began <= at <= r.told for r in rounds for at in waits)),
        "Pages' reads: answered, refused": (
            "–" if reads is None else f"{reads.count(200):,}, {len(reads) - reads.count(200):,}"
        ),
    }


def _p99_and_worst(times: list[float]) -> str:
    return ", ".join(number(load.percentile_ms(times, p), 1) for p in (99, 100)) if times else "–"


def beside_live_matches(options: Options) -> str:
    rows = []
    for server in options.among(SQLITE, POSTGRES):
        with running(server, options) as site:
            rows += [{"Server": SERVERS[server]} | row for row in site.run(measure(site, options))]
    return section(f"{options.matches:,} matches beside a Swiss of {2 * options.boards}", rows)
