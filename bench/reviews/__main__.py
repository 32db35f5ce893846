"""Check reviews on fresh matches between bots, and print Markdown: docs/games/reviews.md."""

import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, Namespace
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial

from bench.bots import count
from bench.reviews import figures, planting, trial
from bench.reviews.matches import REVIEWED


def _measure(pool: Executor, name: str, options: Namespace) -> list[figures.Figure]:
    named = {
        kind: pool.map(partial(planting.is_named, name, options.seed, kind), range(options.planted))
        for kind in planting.KINDS
    }
    trials = pool.map(partial(trial.reviewed, name, options.seed), range(options.reviewed))
    charts = pool.map(partial(trial.charted, name, options.seed), range(options.charted))
    chances = [pair for chart in charts for pair in chart]
    return figures.of({kind: list(found) for kind, found in named.items()}, list(trials), chances)


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m bench.reviews",
        description="Check reviews on matches between bots. Fails if a figure misses its target.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    flag = parser.add_argument
    flag("--game", choices=REVIEWED, help="only this one")
    flag("--planted", type=count, default=30, help="blunders of each kind, in each game")
    flag("--reviewed", type=count, default=36, help="matches of each game to review in full")
    flag("--charted", type=count, default=180, help="further matches, to check the chances on")
    flag("--seed", default="1", help="decides the matches. Tune the review on any other.")
    flag("--processes", type=count, default=1, help="changes no result but the time")
    options = parser.parse_args(arguments)

    with ProcessPoolExecutor(options.processes) as pool:
        names = [options.game] if options.game else REVIEWED
        columns = {name: _measure(pool, name, options) for name in names}
    print(figures.table(columns))
    missed = [f"{name}: {f.name}" for name, column in columns.items() for f in column if f.missed]
    if missed:
        print("Off target:", *missed, sep="\n", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
