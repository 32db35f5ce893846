"""Markdown for the figures, and for the machine that they came from."""

import platform
import sqlite3
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import psutil

from bench.speed import peer
from bench.speed.options import PEER_MEMORY, PEER_POSTGRES, WITH_REDIS, Options
from tests.support.services import find_program

Row = dict[str, str]


def section(title: str, *tables: list[Row]) -> str:
    return "\n\n".join([f"### {title}", *(_table(rows) for rows in tables if rows)])


def number(value: float | None, digits: int = 0) -> str:
    return "–" if value is None else f"{value:,.{digits}f}"


def verdict(value: float, limit: float | None, unit: str = "", digits: int = 0) -> str:
    """The limit, and whether the value stays within it."""
    if limit is None:
        return "not measured"
    return f"{number(limit, digits)}{unit}: {'met' if value <= limit else '**missed**'}"


def at_least(value: float, least: float | None, unit: str = "") -> str:
    if least is None:
        return "not measured"
    return f"{number(least)}{unit}: {'met' if value >= least else '**missed**'}"


def machine(options: Options) -> str:
    software = [f"Python {platform.python_version()}", f"SQLite {sqlite3.sqlite_version}"]
    software += [f"{name} {version(name)}" for name in ("Django", "channels", "daphne", "uvicorn")]
    if options.among(*WITH_REDIS, PEER_POSTGRES):
        software.append(f"PostgreSQL {_version('postgres').split()[2]}")
    if options.among(*WITH_REDIS):
        software.append(f"Redis {_version('redis-server').split()[2].removeprefix('v=')}")
    if options.among(PEER_MEMORY, PEER_POSTGRES):
        software += [f"Node.js {_version('node').removeprefix('v')}", *peer.versions()]
    memory = psutil.virtual_memory().total / 2**30
    hardware = f"{_processor()}, {psutil.cpu_count()} cores, {memory:.0f} GiB"
    return f"{hardware}, {platform.system()} {platform.machine()}.\n{', '.join(software)}."


def _table(rows: list[Row]) -> str:
    def line(cells: Iterable[str]) -> str:
        return f"| {' | '.join(cells)} |"

    head = [line(rows[0]), line("---" for _ in rows[0])]
    return "\n".join(head + [line(row.values()) for row in rows])


def _version(program: str) -> str:
    path: str = find_program(program)
    return subprocess.check_output([path, "--version"], text=True).strip()


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or "Unknown processor"
