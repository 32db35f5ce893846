from dataclasses import dataclass
from pathlib import Path

SQLITE, POSTGRES, SPLIT = "sqlite", "postgres", "split"
PEER_MEMORY, PEER_POSTGRES = "peer-memory", "peer-postgres"
SERVERS = {
    SQLITE: "Battlecards, SQLite",
    POSTGRES: "Battlecards, PostgreSQL + Redis",
    SPLIT: "Battlecards, two processes",
    PEER_MEMORY: "boardgame.io, in memory",
    PEER_POSTGRES: "boardgame.io, PostgreSQL",
}


@dataclass(frozen=True)
class Options:
    """The sizes of a run. `__main__` says what each means."""

    servers: tuple[str, ...] = tuple(SERVERS)
    matches: int = 200
    many: int = 2000
    live: tuple[int, ...] = (2500, 5000)
    seconds: float = 3
    plies: int = 50
    windows: int = 3
    warm_up: float = 4
    interval: float = 5
    paced_seconds: float = 15
    waves: int = 6
    stored: int = 1_000_000
    pids: bool = False
    profile: Path | None = None

    def among(self, *servers: str) -> list[str]:
        return [server for server in servers if server in self.servers]
