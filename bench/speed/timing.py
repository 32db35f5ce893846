"""When the page pings, gives up and tries again, read from its own source."""

import re
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

SOURCES = ("static/js/core/connection.js", "static/js/core/backoff.js")


class Timing(NamedTuple):
    """In seconds. Each time is the page's constant of the same name."""

    quiet: float
    hurried_quiet: float
    ping_patience: float
    open_patience: float
    first: float
    longest: float
    catches_up: bool = False  # it asks for `/healthz` before it reconnects, and for `status` after

    @classmethod
    def of(cls, checkout: Path) -> "Timing":
        found = constants(checkout)
        found.setdefault("hurried_quiet", found["quiet"])  # the first release has one for both
        times: Any = {name: found[name] for name in cls._fields if name != "catches_up"}
        return cls(**times, catches_up="serverHealth(" in (checkout / SOURCES[0]).read_text())

    def backoff(self, failures: int, chance: Random) -> float:
        return min(self.first * 2.0**failures, self.longest) * chance.uniform(0.25, 1)


def constants(checkout: Path) -> dict[str, float]:
    source = "".join((checkout / name).read_text() for name in SOURCES)
    found = re.findall(r"^const (\w+)_MS = ([\d_]+);", source, re.MULTILINE)
    return {name.lower(): int(value) / 1000 for name, value in found}
