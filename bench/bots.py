"""Play the bots against each other, and print their strength as Markdown: docs/games/bots.md."""

import sys
import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser, ArgumentTypeError
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean

from decks.shipped import core_set
from games.catalog import DEFAULT_GAME, GAMES
from games.estimates import wilson_interval
from games.interface import CardSource, Entrant, Json, Lineup
from games.position import Position

# The least share of games that the first level must win against the second.
TARGETS = {"normal-easy": 0.85, "hard-easy": 0.95, "hard-normal": 0.60}
TARGETS_BY_GAME = {
    DEFAULT_GAME: TARGETS,
    "warbands": {"normal-easy": 0.80, "hard-easy": 0.80, "hard-normal": 0.60},
}
HEADER = (
    "| Pairing | Wins | Draws | Losses | Win rate | 95% interval | Target "
    "| Mean think | Worst think |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|"
)


@dataclass(frozen=True)
class Played:
    """One game, from the side of the pairing's first level."""

    won: bool
    drawn: bool
    think_seconds: list[float]  # of CPU time, for each move


def setup_for(name: str, deal: int) -> Json:
    """In a game with decks, the deals go round every two of the core set's starter decks."""
    game = GAMES[name]
    if not game.uses_decks:
        return {}
    card_set = core_set()
    decks = list(card_set.starter_decks.values())
    apart, first = divmod(deal, len(decks))
    pair = decks[first], decks[(first + apart) % len(decks)]
    entrants = [Entrant(deck.hero, deck=deck.cards) for deck in pair]
    return game.setup(Lineup(entrants, {}, card_set=CardSource("core", 1, card_set)))


def play(name: str, pairing: str, seed: int, number: int) -> Played:
    """Games 2n and 2n + 1 have the same deal, and the bots swap seats, and with them decks."""
    game = GAMES[name]
    level, rival = pairing.split("-")
    deal, own_seat = divmod(number, 2)
    shuffle = Random(f"deal/{seed}/{deal}").randbytes(32)
    position = Position.deal(game, shuffle, setup_for(name, deal))
    chance = Random(f"bots/{seed}/{number}")
    think_seconds = []
    while (seat := position.turn) is not None:
        sight = position.sight(seat)
        began = time.process_time()
        action = game.bot_move(sight, level if seat == own_seat else rival, chance, lambda: True)
        if seat == own_seat:
            think_seconds.append(time.process_time() - began)
        position = position.after(seat, action)
    assert position.result
    winners = position.result.winners
    return Played(own_seat in winners, not winners, think_seconds)


def series(
    pairing: str, games: int, seed: int, processes: int = 1, name: str = DEFAULT_GAME
) -> list[Played]:
    one_game = partial(play, name, pairing, seed)
    if processes == 1:
        return [one_game(number) for number in range(games)]
    with ProcessPoolExecutor(processes) as pool:
        return list(pool.map(one_game, range(games)))


def row(pairing: str, played: list[Played], name: str = DEFAULT_GAME) -> str:
    target = TARGETS_BY_GAME[name][pairing]
    wins, draws = sum(game.won for game in played), sum(game.drawn for game in played)
    low, high = wilson_interval(wins, len(played))
    think_ms = [seconds * 1000 for game in played for seconds in game.think_seconds]
    return (
        f"| {pairing} | {wins} | {draws} | {len(played) - wins - draws} "
        f"| {wins / len(played):.1%} | {low:.1%} to {high:.1%} | {target:.0%} "
        f"| {fmean(think_ms):.2f} ms | {max(think_ms):.2f} ms |"
    )


def count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError("must be a whole number above 0")
    return int(text)


def _pairing(text: str) -> str:
    if text not in TARGETS:
        raise ArgumentTypeError(f"{text} is not one of: {', '.join(TARGETS)}")
    return text


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m bench.bots",
        description="Play the bots against each other. Fails if a win rate is below its target.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    flag = parser.add_argument
    flag("pairings", nargs="*", type=_pairing, default=list(TARGETS), help="which to play")
    flag("--game", choices=TARGETS_BY_GAME, default=DEFAULT_GAME, help="whose bots")
    flag("--games", type=count, default=400, help="for each pairing")
    flag("--seed", type=int, default=1, help="decides the deals and the bots' own chance")
    flag("--processes", type=count, default=1, help="changes no result")
    options = parser.parse_args(arguments)

    print(HEADER, flush=True)
    missed = []
    for pairing in options.pairings:
        played = series(pairing, options.games, options.seed, options.processes, options.game)
        print(row(pairing, played, options.game), flush=True)
        if fmean(game.won for game in played) < TARGETS_BY_GAME[options.game][pairing]:
            missed.append(pairing)
    if missed:
        print(f"Below the target: {', '.join(missed)}", file=sys.stderr)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
