import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable

from bench.balance import elemental, warbands
from bench.bots import count
from decks.shipped import core_set
from games.elemental.bots.search import TURNS_PER_MOVE
from games.elemental.rules import CHOICES, DEFAULT_RULE
from games.warbands.balance.matches import round_robin, trials
from games.warbands.balance.report import report

WARBANDS = "warbands-normal"
SERIES = [*elemental.SERIES, WARBANDS]


def _print(name: str, games: int, *tables: Iterable[str]) -> None:
    print(f"{name}: {games} games\n")
    for table in tables:
        print(*table, "", sep="\n", flush=True)


def _measure_elemental(name: str, options: Namespace) -> Iterable[str]:
    game, level = name.split("-")
    series = elemental.Series(game, level, options.seed, options.search, options.essences)
    games = options.games or elemental.SERIES[name]
    played = elemental.tournament(series, games, options.processes)
    tables = [elemental.course_table(played)]
    if played[0].heroes:
        tables += [elemental.win_table(played), elemental.skill_table(played)]
    _print(name, len(played), *tables)
    return elemental.to_retune(played)


def _measure_warbands(name: str, options: Namespace) -> Iterable[str]:
    card_set = core_set()
    fixtures = [
        *round_robin(card_set, options.games or warbands.GAMES, options.seed),
        *trials(card_set, options.trials, options.seed),
    ]
    figures = report(card_set, warbands.tournament(card_set, fixtures, options.processes))
    tables = (warbands.course_table, warbands.deck_table, warbands.card_table)
    _print(name, len(fixtures), *(table(figures) for table in tables))
    return figures.to_retune()


def _series(text: str) -> str:
    if text not in SERIES:
        raise ArgumentTypeError(f"{text} is not one of: {', '.join(SERIES)}")
    return text


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m bench.balance",
        description="Play each bot against itself. Fails if a figure is off its target.",
    )
    flag = parser.add_argument
    flag("series", nargs="*", type=_series, default=SERIES, help=", ".join(SERIES))
    flag("--games", type=count, help="for each pairing (default: as many as in the manual)")
    flag("--trials", type=count, default=warbands.TRIALS, help="of random decks, for each hero")
    flag("--search", type=count, default=TURNS_PER_MOVE, help="simulated turns for a hard move")
    flag("--essences", choices=CHOICES["essences"], default=DEFAULT_RULE, help="the room option")
    flag("--seed", type=int, default=1, help="decides the deals and the bots' own chance")
    flag("--processes", type=count, default=1, help="changes no result")
    options = parser.parse_args(arguments)

    faults = []
    for name in options.series:
        measure = _measure_warbands if name == WARBANDS else _measure_elemental
        faults += [f"{fault} ({name})" for fault in measure(name, options)]
    if faults:
        print(f"To retune: {', '.join(faults)}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
