import resource
import sys
import time
import traceback
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from bench.speed import interruption, report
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


def read_arguments() -> Options:
    parser = ArgumentParser(
        prog="python -m bench.speed",
        description="Measure speed and memory, and print the figures as Markdown.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    flag, count, seconds = parser.add_argument, positive(int), positive(float)
    names = list(SCENARIOS)
    flag("scenarios", nargs="*", type=one_of(names), default=names, help="which to run")
    flag("--servers", type=listed(one_of(list(SERVERS))), help="which to measure, with commas")
    flag("--matches", type=count, help="live matches, in the scenarios that have 200")
    flag("--live", type=listed(count), help="the numbers of matches that `live` tries, with commas")
    flag("--returning", type=count, help="matches in `restart`")
    flag("--crowd-seconds", type=seconds, help="a window's length in `live` and `processes`")
    flag("--rounds", type=count, help="rounds, in the scenarios that have them")
    flag("--warm-up", type=seconds, help="seconds of play before anything is measured")
    flag("--interval", type=seconds, help="seconds between a paced match's moves")
    flag("--paced-seconds", type=seconds, help="a window's length in the other scenarios")
    flag("--waves", type=count, help="how often players come and go in `waves`")
    flag("--wave-matches", type=count, help="matches in each wave")
    flag("--bots", type=count, help="games against `hard` in `bots`")
    flag("--boards", type=count, help="half the players in `tournament`")
    flag("--swiss-rounds", type=int, choices=range(2, 21), metavar="2-20", help="in `tournament`")
    flag("--spectators", type=count, help="how many watch in `spectators`")
    flag("--players", type=count, help="people on the site in `small`")
    flag("--logins", type=count, help="the size of the burst in `abuse`")
    flag(
        "--stored", type=count, help="matches in the large half of `history`; `export` has a tenth"
    )
    flag("--slow", type=count, help="slow matches in `slow`")
    flag("--idle-seconds", type=seconds, help="an idle window's length in `slow`")
    flag("--pids", action="store_true", help="print each server's process ids")
    flag("--profile", type=Path, metavar="FOLDER", help="record our server there with py-spy")
    parser.set_defaults(**asdict(Options()) | {"scenarios": names})
    arguments = vars(parser.parse_args())
    if arguments["profile"] and not Path(sys.executable).with_name("py-spy").exists():
        parser.error("--profile needs py-spy: .venv/bin/pip install py-spy")
    arguments["scenarios"] = tuple(arguments["scenarios"])
    return Options(**arguments)


def run(name: str, options: Options) -> bool:
    """Print a scenario's section, and say whether it ran to its end."""
    began, whole = time.monotonic(), True
    try:
        print(f"\n{SCENARIOS[name](options)}", flush=True)
    except Exception as error:
        interruption.raise_if_asked()
        if not isinstance(error, BenchmarkError):
            traceback.print_exc()
        print(f"\n### {name}: **failed**\n\n{type(error).__name__}: {error}", flush=True)
        whole = False
    print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)
    return whole


def main() -> None:
    options = read_arguments()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with interruption.handled():
        print(report.machine(options), flush=True)
        failed = [name for name in options.scenarios if not run(name, options)]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
