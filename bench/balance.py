"""Play every pairing of heroes with `hard` bots, and print the tables of docs/games/heroes.md."""

import sys
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product
from random import Random
from typing import cast

from bench.bots import count, wilson_interval
from games.catalog import GAMES
from games.heroes.actions import UseSkill
from games.heroes.bots import hard
from games.heroes.bots.guess import visible_state
from games.heroes.game import Heroes
from games.heroes.hero import Hero
from games.position import Position

GAME = cast(Heroes, GAMES[Heroes.name])
FAIR = (0.45, 0.55)


@dataclass(frozen=True)
class Played:
    heroes: tuple[str, str]
    winner: str | None
    uses: Counter[tuple[str, str]]  # by hero and skill


def play(seed: int, search: int, pairing: tuple[str, str], number: int) -> Played:
    """The heroes change seats from one game to the next. Every game has a deal of its own."""
    heroes = pairing[::-1] if number % 2 else pairing
    chance = Random(f"balance/{seed}/{'/'.join(pairing)}/{number}")
    position = Position.deal(GAME, chance.randbytes(32), {"heroes": heroes})
    uses: Counter[tuple[str, str]] = Counter()
    while (seat := position.turn) is not None:
        sight = position.sight(seat)
        visible = visible_state(sight, GAME.hero_named)
        action = hard.move(GAME, sight, visible, chance, lambda: True, search)
        if isinstance(action, UseSkill):
            uses[heroes[seat], action.skill] += 1
        position = position.after(seat, action)
    assert position.result
    return Played(heroes, next((heroes[seat] for seat in position.result.winners), None), uses)


def tournament(games: int, seed: int, search: int, processes: int = 1) -> list[Played]:
    pairings = combinations((hero.name for hero in GAME.roster), 2)
    fixtures = zip(*product(pairings, range(games)), strict=True)
    one_game = partial(play, seed, search)
    if processes == 1:
        return list(map(one_game, *fixtures))
    with ProcessPoolExecutor(processes) as pool:
        return list(pool.map(one_game, *fixtures))


def games_of(played: list[Played], *heroes: Hero) -> list[Played]:
    return [game for game in played if all(hero.name in game.heroes for hero in heroes)]


def points(hero: Hero, played: list[Played]) -> float:
    return sum(0.5 if game.winner is None else game.winner == hero.name for game in played)


def win_rate(hero: Hero, played: list[Played]) -> str:
    low, high = wilson_interval(points(hero, played), len(played))
    return f"{points(hero, played) / len(played):.1%} ({low:.1%} to {high:.1%})"


def win_table(played: list[Played]) -> Iterator[str]:
    yield f"| Hero | Overall | {' | '.join(f'Against {hero.name}' for hero in GAME.roster)} |"
    yield "|---|--:|" + "--:|" * len(GAME.roster)
    for hero in GAME.roster:
        against = (
            "" if rival is hero else win_rate(hero, games_of(played, hero, rival))
            for rival in GAME.roster
        )
        yield f"| {hero.name} | {win_rate(hero, games_of(played, hero))} | {' | '.join(against)} |"


def skill_table(played: list[Played]) -> Iterator[str]:
    yield "| Hero | Skill | Uses a game | Games with a use |"
    yield "|---|---|--:|--:|"
    for hero in GAME.roster:
        for skill in hero.skills:
            uses = [game.uses[hero.name, skill.name] for game in games_of(played, hero)]
            mean, share = sum(uses) / len(uses), sum(map(bool, uses)) / len(uses)
            yield f"| {hero.name} | {skill.name} | {mean:.2f} | {share:.1%} |"


def to_retune(played: list[Played]) -> Iterator[str]:
    """Heroes whose whole interval lies outside the fair band, and skills that nobody used."""
    for hero in GAME.roster:
        own = games_of(played, hero)
        low, high = wilson_interval(points(hero, own), len(own))
        if high < FAIR[0] or low > FAIR[1]:
            yield hero.name
        for skill in hero.skills:
            if not any(game.uses[hero.name, skill.name] for game in own):
                yield skill.name


def main(arguments: list[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="python -m bench.balance",
        description="Play every pairing of heroes. Fails if a hero or a skill needs retuning.",
        formatter_class=ArgumentDefaultsHelpFormatter,
    )
    flag = parser.add_argument
    flag("--games", type=count, default=150, help="for each pairing")
    flag("--search", type=count, default=100, help="simulated turns for each move")
    flag("--seed", type=int, default=1, help="decides the deals and the bots' own chance")
    flag("--processes", type=count, default=1, help="changes no result")
    options = parser.parse_args(arguments)

    played = tournament(options.games, options.seed, options.search, options.processes)
    draws = sum(game.winner is None for game in played)
    print(f"{len(played)} games, {draws} drawn, at {options.search} simulated turns a move.")
    print("", *win_table(played), "", *skill_table(played), sep="\n")
    if faults := list(to_retune(played)):
        print(f"To retune: {', '.join(faults)}", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
