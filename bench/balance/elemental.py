"""Elemental Battlecards and Heroes: the tables of docs/games/balance.md."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product
from random import Random
from typing import cast

from games.catalog import GAMES
from games.elemental.bots import hard as elemental_hard
from games.elemental.bots.search import TURNS_PER_MOVE
from games.elemental.rules import DEFAULT_RULE
from games.estimates import Estimate, median_of, share
from games.heroes.actions import UseSkill
from games.heroes.bots import hard as heroes_hard
from games.heroes.bots.guess import visible_state
from games.heroes.game import Heroes
from games.interface import Action, Sight
from games.position import Position

HEROES = cast(Heroes, GAMES[Heroes.name])
# The games for each pairing. Elemental Battlecards has one pairing, and four heroes have six.
SERIES = {
    "elemental-normal": 10000,
    "elemental-hard": 2000,
    "heroes-normal": 1000,
    "heroes-hard": 250,
}
TARGETS = {
    "Median turns": (0, 60),
    "At the turn limit": (0, 0.02),
    "Seat 0 wins": (0.47, 0.53),
    "Won by field": (0.10, 1),
    "Won by essences": (0.10, 1),
}
FAIR_HERO = (0.46, 0.54)
FAIR_PAIRING = (0.38, 0.62)


@dataclass(frozen=True)
class Series:
    game: str
    level: str
    seed: int = 1
    search: int = TURNS_PER_MOVE
    essences: str = DEFAULT_RULE


@dataclass(frozen=True)
class Played:
    heroes: tuple[str, ...]  # in seat order, or none
    winners: tuple[int, ...]
    reason: str
    turns: int
    uses: Counter[tuple[str, str]]  # by hero and skill

    def points(self, seat: int) -> float:
        return float(seat in self.winners) if self.winners else 0.5


def play(series: Series, pairing: tuple[str, ...], number: int) -> Played:
    """The heroes change seats from one game to the next. Every game has a deal of its own."""
    heroes = pairing[::-1] if number % 2 else pairing
    chance = Random(f"balance/{series.seed}/{'/'.join(pairing)}/{number}")
    setup = {"heroes": heroes, "essences": series.essences}
    position = Position.deal(GAMES[series.game], chance.randbytes(32), setup)
    uses: Counter[tuple[str, str]] = Counter()
    while (seat := position.turn) is not None:
        action = _move(series, position.sight(seat), chance)
        if isinstance(action, UseSkill):
            uses[heroes[seat], action.skill] += 1
        position = position.after(seat, action)
    result = position.result
    assert result
    return Played(heroes, result.winners, result.reason, position.state.turn_number, uses)


def _move(series: Series, sight: Sight, chance: Random) -> Action:
    """With no time limit, so that the machine's speed changes nothing."""
    game = GAMES[series.game]
    if series.level != "hard":
        return game.bot_move(sight, series.level, chance, lambda: True)
    if game is not HEROES:
        return elemental_hard.move(game, sight, chance, lambda: True, series.search)
    visible = visible_state(sight, HEROES.hero_named)
    return heroes_hard.move(game, sight, visible, chance, lambda: True, series.search)


def tournament(series: Series, games: int, processes: int = 1) -> list[Played]:
    names = [hero["name"] for hero in GAMES[series.game].heroes()]
    pairings: list[tuple[str, ...]] = [*combinations(names, 2)] or [()]
    fixtures = zip(*product(pairings, range(games)), strict=True)
    one_game = partial(play, series)
    if processes == 1:
        return list(map(one_game, *fixtures))
    with ProcessPoolExecutor(processes) as pool:
        return list(pool.map(one_game, *fixtures, chunksize=10))


def median_turns(played: list[Played]) -> Estimate:
    return median_of(game.turns for game in played)


def course(played: list[Played]) -> dict[str, Estimate]:
    limit, field, essences = (
        share([game.reason == reason for game in played])
        for reason in ("turn_limit", "field", "essences")
    )
    first_seat = share([game.points(0) for game in played])
    figures = (median_turns(played), limit, first_seat, field, essences)
    return dict(zip(TARGETS, figures, strict=True))


def games_of(played: list[Played], *heroes: str) -> list[Played]:
    return [game for game in played if all(hero in game.heroes for hero in heroes)]


def win_rate(played: list[Played], hero: str, *rival: str) -> Estimate:
    return share([game.points(game.heroes.index(hero)) for game in games_of(played, hero, *rival)])


def course_table(played: list[Played]) -> Iterator[str]:
    yield f"| {' | '.join(TARGETS)} |"
    yield "|" + "--:|" * len(TARGETS)
    yield f"| {' | '.join(map(str, course(played).values()))} |"


def win_table(played: list[Played]) -> Iterator[str]:
    names = [hero.name for hero in HEROES.roster]
    yield f"| Hero | Overall | {' | '.join(f'Against {name}' for name in names)} |"
    yield "|---|--:|" + "--:|" * len(names)
    for hero in names:
        against = ("" if rival == hero else str(win_rate(played, hero, rival)) for rival in names)
        yield f"| {hero} | {win_rate(played, hero)} | {' | '.join(against)} |"


def skill_table(played: list[Played]) -> Iterator[str]:
    yield "| Hero | Skill | Uses a game | Games with a use |"
    yield "|---|---|--:|--:|"
    for hero in HEROES.roster:
        for skill in hero.skills:
            uses = [game.uses[hero.name, skill.name] for game in games_of(played, hero.name)]
            mean, used = sum(uses) / len(uses), sum(map(bool, uses)) / len(uses)
            yield f"| {hero.name} | {skill.name} | {mean:.2f} | {used:.1%} |"


def to_retune(played: list[Played]) -> Iterator[str]:
    """Figures that are off their targets, and skills that nobody used."""
    yield from (name for name, figure in course(played).items() if figure.misses(TARGETS[name]))
    if not played[0].heroes:
        return
    for hero in HEROES.roster:
        if win_rate(played, hero.name).misses(FAIR_HERO):
            yield hero.name
        for skill in hero.skills:
            if not any(game.uses[hero.name, skill.name] for game in played):
                yield skill.name
    for hero, rival in combinations(HEROES.roster, 2):
        if win_rate(played, hero.name, rival.name).misses(FAIR_PAIRING):
            yield f"{hero.name} against {rival.name}"
