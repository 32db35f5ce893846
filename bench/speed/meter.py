"""CPU time and memory, as the operating system counts them."""

import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import psutil

_profile_numbers = count(1)


@dataclass
class Spent:
    """Seconds that passed, and the CPU seconds (user and system) of each part."""

    seconds: float = 0
    cpu: dict[str, float] = field(default_factory=dict)


class Meter:
    """Watches the parts of a site by name. A part is some processes and all their children."""

    def __init__(self, **pids: list[int]) -> None:
        self.pids = pids
        self.profile: Path | None = None  # how the names of py-spy's files begin

    def cpu(self, part: str) -> float:
        total = 0.0
        for process in self._processes(part):
            with suppress(psutil.NoSuchProcess):  # then its time has gone to its parent
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def server_memory(self) -> int:
        return sum(process.memory_info().rss for process in self._processes("server"))

    def server_peak_memory(self) -> int:
        """The most that each process has ever held, added up. Linux only."""
        files = [Path(f"/proc/{process.pid}/status") for process in self._processes("server")]
        return sum(1024 * int(file.read_text().split("VmHWM:")[1].split()[0]) for file in files)

    @contextmanager
    def spending(self) -> Iterator[Spent]:
        spent = Spent()
        before = {part: self.cpu(part) for part in self.pids}
        began, generator_before = time.perf_counter(), time.process_time()
        yield spent
        spent.seconds = time.perf_counter() - began
        spent.cpu["generator"] = time.process_time() - generator_before
        spent.cpu |= {part: self.cpu(part) - before[part] for part in self.pids}

    @contextmanager
    def profiling(self, label: str) -> Iterator[None]:
        """If a profile was asked for, record the first server process's stacks meanwhile."""
        if self.profile is None:
            yield
            return
        self.profile.parent.mkdir(parents=True, exist_ok=True)
        output = f"{self.profile}-{label}-{next(_profile_numbers)}.txt"
        flags = f"record --nonblocking --gil --rate 250 --format raw --pid {self.pids['server'][0]}"
        command = [str(Path(sys.executable).with_name("py-spy")), *flags.split(), "-o", output]
        with subprocess.Popen(command, stdout=sys.stderr) as spy:
            try:
                yield
            finally:
                spy.send_signal(signal.SIGINT)

    def _processes(self, part: str) -> list[psutil.Process]:
        parents = [psutil.Process(pid) for pid in self.pids[part]]
        return parents + [child for one in parents for child in one.children(recursive=True)]
