"""Seeded matches of any game, played through the interface."""

import random
from functools import cache

from games.interface import Audience, Entrant, Lineup
from games.position import Position, Timeout

MOST_ENTRIES = 2000


def viewers(game):
    return [*range(game.seats), *Audience]


def seed_of(number):
    return random.Random(number).randbytes(32)


def deal(game, number=0):
    return Position.deal(game, seed_of(number), game.setup(Lineup([Entrant()] * game.seats, {})))


@cache
def random_match(game, number):
    """Every position of a match from the deal on, and the (seat, action) entries between them."""
    chance = random.Random(number)
    # Each player has a taste of their own, so that some fill the field and others hardly play.
    tastes = [{kind: chance.random() ** 4 for kind in game.actions} for _ in range(game.seats)]
    positions, log = [deal(game, number)], []
    while not positions[-1].result and len(log) < MOST_ENTRIES:
        position = positions[-1]
        prompt, taste = position.prompt(position.turn), tastes[position.turn]
        [action] = chance.choices(prompt, [taste[type(action)] for action in prompt])
        log.append((position.turn, Timeout() if chance.random() < 0.03 else action))
        positions.append(position.after(*log[-1]))
    return positions, log
