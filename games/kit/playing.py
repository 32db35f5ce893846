"""Seeded matches of any game, played through the interface."""

from random import Random
from typing import Any

import msgspec

from games.interface import Action, Entrant, Game, Json, Lineup
from games.kit.match import Match, require
from games.position import GiveUp, Position, Timeout

MOST_ENTRIES = 2000
BALANCES = (1, 2, 3, 7, 20, 200)  # in antes
OUT_OF_TURN = 0.15
TIMEOUTS = 0.03
RESIGNATIONS = 0.01


def seed_of(number: int) -> bytes:
    return Random(number).randbytes(32)


def seeded_match(game: Game[Any], number: int, lineup: Lineup | None = None) -> Match:
    """A third have no timeouts, so the rules must end them. A third have resignations too."""
    match = Match(game, seed_of(number), lineup or random_lineup(game, number))
    deal(match)
    chance = Random(number)
    if number % 3 == 0:
        play(match, chance, even=True, timeouts=0)
    else:
        play(match, chance, resignations=RESIGNATIONS if number % 3 == 2 else 0)
    return match


def random_lineup(game: Game[Any], number: int) -> Lineup:
    chance = Random(f"lineup {number}")
    options: Json = {name: chance.choice(values) for name, values in game.choices.items()}
    if levels := game.levels():
        options["level"] = levels[number % len(levels)].number
    heroes = [hero["name"] for hero in game.heroes()] or [""]
    ante = game.ante(options)
    size = chance.randint(2, game.seats) if game.open_table else game.seats
    entrants: list[Entrant | None] = [None] * game.seats
    for seat in chance.sample(range(game.seats), size):
        coins = ante * chance.choice(BALANCES) + chance.choice((0, ante // 3))
        entrants[seat] = Entrant(chance.choice(heroes), coins)
    return Lineup(entrants, options, tuple(chance.sample(range(game.seats), chance.randint(0, 2))))


def deal(match: Match) -> None:
    with match.at(0):
        # The server deals from the setup as it was stored.
        match.setup = msgspec.json.decode(msgspec.json.encode(match.game.setup(match.lineup)))
        match.positions.append(Position.deal(match.game, match.seed, match.setup))


def play(
    match: Match,
    chance: Random,
    even: bool = False,
    timeouts: float = TIMEOUTS,
    resignations: float = 0,
) -> None:
    """Unless `even`, each player has a taste of their own, so that rare positions come up."""
    tastes = [
        {kind: 1 if even else chance.random() ** 4 for kind in match.game.actions}
        for _ in match.seats
    ]
    whims = Random(match.seed)

    def choose(position: Position, seat: int) -> Action:
        prompt = position.prompt(seat)
        require(prompt, f"Seat {seat} is on turn, and its prompt is empty.")
        for action in prompt:
            require(type(action) in tastes[seat], f"{action} is prompted, but not in `actions`.")
        return chance.choices(prompt, [tastes[seat][type(action)] for action in prompt])[0]

    def next_entry(position: Position) -> tuple[int, Action]:
        turn, other = match.game.turn(position.state), whims.choice(match.seats)
        require(turn in match.seats, f"Seat {turn} is on turn, and there is no such seat.")
        if whims.random() < resignations and not position.is_out(other):
            return other, GiveUp()
        if other != turn and whims.random() < OUT_OF_TURN and position.prompt(other):
            return other, choose(position, other)
        action = choose(position, turn)
        return turn, Timeout() if chance.random() < timeouts else action

    while not (position := match.positions[-1]).result:
        with match.at(position.ply):
            require(position.ply < MOST_ENTRIES, "The match does not end.")
            match.log.append(next_entry(position))
        with match.at(position.ply + 1):
            match.positions.append(position.after(*match.log[-1]))
