"""Check reviews on fresh matches between bots, and print Markdown: docs/games/reviews.md."""

import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.bots import count
from bench.reviews import figures, trial
from bench.reviews.matches import REVIEWED


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m bench.reviews",
        description="Check reviews on matches between bots. Fails if a figure misses its target.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    flag = parser.add_argument
    flag("--game", choices=REVIEWED, help="only this one")
    flag("--reviewed", type=count, default=48, help="matches of each game to review in full")
    flag("--charted", type=count, default=180, help="further matches, to check the chances on")
    flag("--seed", default="1", help="decides the matches. Tune the review on any other.")
    flag("--processes", type=count, default=1, help="changes no result but the time")
    options = parser.parse_args(arguments)

    columns = {}
    with ProcessPoolExecutor(options.processes) as pool:
        for name in [options.game] if options.game else REVIEWED:
            trials = pool.map(partial(trial.reviewed, name, options.seed), range(options.reviewed))
            charts = pool.map(partial(trial.charted, name, options.seed), range(options.charted))
            columns[name] = figures.of(list(trials), [pair for chart in charts for pair in chart])
    print(figures.table(columns))
    missed = [f"{name}: {f.name}" for name, column in columns.items() for f in column if f.missed]
    if missed:
        print("Off target:", *missed, sep="\n", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
