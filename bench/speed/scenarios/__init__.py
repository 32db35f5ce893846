"""A scenario takes the run's options, and returns a section of Markdown."""

from collections.abc import Callable

from bench.speed.options import Options
from bench.speed.scenarios import (
    abuse,
    balance,
    bots,
    export,
    history,
    live,
    match,
    memory,
    move,
    processes,
    restart,
    review,
    slow,
    small,
    spectators,
    tournament,
)

SCENARIOS: dict[str, Callable[[Options], str]] = {
    "match": match.cost,
    "move": move.cost,
    "live": live.capacity,
    "restart": restart.return_of_a_crowd,
    "processes": processes.fourth_process,
    "waves": memory.over_waves,
    "bots": bots.beside_people,
    "balance": balance.beside_live_matches,
    "review": review.beside_live_matches,
    "tournament": tournament.beside_live_matches,
    "spectators": spectators.on_one_match,
    "small": small.on_one_core,
    "abuse": abuse.beside_honest_matches,
    "history": history.cost_of_many,
    "export": export.beside_live_matches,
    "slow": slow.cost_of_waiting,
}
