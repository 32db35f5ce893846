from dataclasses import dataclass
from pathlib import Path

SQLITE, POSTGRES, SPLIT = "sqlite", "postgres", "split"
UVICORN_SQLITE, UVICORN_POSTGRES = "uvicorn-sqlite", "uvicorn-postgres"
FIRST_SQLITE, FIRST_POSTGRES = "first-sqlite", "first-postgres"
PEER_MEMORY, PEER_POSTGRES = "peer-memory", "peer-postgres"
SERVERS = {
    SQLITE: "Battlecards, SQLite",
    POSTGRES: "Battlecards, PostgreSQL + Redis",
    SPLIT: "Battlecards, two processes",
    UVICORN_SQLITE: "Under uvicorn, SQLite",
    UVICORN_POSTGRES: "Under uvicorn, PostgreSQL + Redis",
    FIRST_SQLITE: "First release, SQLite",
    FIRST_POSTGRES: "First release, PostgreSQL + Redis",
    PEER_MEMORY: "boardgame.io, in memory",
    PEER_POSTGRES: "boardgame.io, PostgreSQL",
}
BASELINES = {SQLITE: FIRST_SQLITE, POSTGRES: FIRST_POSTGRES}
WITH_REDIS = (POSTGRES, SPLIT, UVICORN_POSTGRES, FIRST_POSTGRES)


@dataclass(frozen=True)
class Options:
    """The sizes of a run. `__main__` says what each means."""

    scenarios: tuple[str, ...] = ()
    servers: tuple[str, ...] = tuple(SERVERS)
    matches: int = 200
    live: tuple[int, ...] = (750, 1000, 1250, 1500, 2000, 2500, 3000, 4000)
    returning: int = 1000
    crowd_seconds: float = 20
    rounds: int = 3
    warm_up: float = 3
    interval: float = 5
    paced_seconds: float = 10
    waves: int = 16
    wave_matches: int = 75
    bots: int = 50
    boards: int = 128
    swiss_rounds: int = 6
    spectators: int = 1000
    players: int = 40
    logins: int = 100
    stored: int = 1_000_000
    slow: int = 100_000
    idle_seconds: float = 60
    pids: bool = False
    profile: Path | None = None

    @property
    def brisk_interval(self) -> float:
        """For a few hundred matches, which at the usual pace make too few moves for a p99."""
        return self.interval / 5

    def among(self, *servers: str) -> list[str]:
        return [server for server in servers if server in self.servers]
