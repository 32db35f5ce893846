import resource
import sys
import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bench.speed import report
from bench.speed.options import SERVERS, Options
from bench.speed.scenarios import SCENARIOS
from bench.speed.wire import BenchmarkError


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not kind(text) > 0:
            raise ArgumentTypeError("must be above 0")
        return kind(text)

    return number


def one_of(names: list[str]) -> Callable[[str], str]:
    def name(text: str) -> str:
        if text not in names:
            raise ArgumentTypeError(f"{text} is not one of: {', '.join(names)}")
        return text

    return name


def listed(item: Callable[[str], Any]) -> Callable[[str], tuple[Any, ...]]:
    def items(text: str) -> tuple[Any, ...]:
        return tuple(item(part.strip()) for part in text.split(","))

    return items


def read_arguments() -> tuple[list[str], Options]:
    parser = ArgumentParser(
        prog="python -m bench.speed",
        description="Measure speed and memory, and print the figures as Markdown.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    flag, count, seconds = parser.add_argument, positive(int), positive(float)
    names = list(SCENARIOS)
    flag("scenarios", nargs="*", type=one_of(names), default=names, help="which to run")
    flag("--servers", type=listed(one_of(list(SERVERS))), help="which to measure, with commas")
    flag("--matches", type=count, help="matches played flat out, and in each wave")
    flag("--many", type=count, help="matches in the large half of `scale`")
    flag("--live", type=listed(count), help="matches in `paced` and `memory`, with commas")
    flag("--seconds", type=seconds, help="the longest that a flat-out window lasts")
    flag("--plies", type=count, help="the most moves of one match in a flat-out window")
    flag("--windows", type=count, help="flat-out windows, of which the median counts")
    flag("--warm-up", type=seconds, help="seconds of play before anything is measured")
    flag("--interval", type=seconds, help="seconds between a paced match's moves")
    flag("--paced-seconds", type=seconds, help="how long paced play lasts at each size")
    flag("--waves", type=count, help="how often players come and go in `waves`")
    flag(
        "--stored", type=count, help="matches in the large half of `history`; `export` has a tenth"
    )
    flag("--pids", action="store_true", help="print each server's process ids")
    flag("--profile", type=Path, metavar="FOLDER", help="record our server there with py-spy")
    parser.set_defaults(**asdict(Options()))
    arguments = vars(parser.parse_args())
    if arguments["profile"] and not Path(sys.executable).with_name("py-spy").exists():
        parser.error("--profile needs py-spy: .venv/bin/pip install py-spy")
    return arguments.pop("scenarios"), Options(**arguments)


def main() -> None:
    scenarios, options = read_arguments()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    print(report.machine(options), flush=True)
    for name in scenarios:
        began = time.monotonic()
        try:
            print(f"\n{SCENARIOS[name](options)}", flush=True)
        except BenchmarkError as error:
            sys.exit(f"FAILED in {name}: {error}")
        print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)


main()
