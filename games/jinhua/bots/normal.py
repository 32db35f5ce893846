"""Plays its own cards soundly and bluffs now and then, but reads nothing into others' bets."""

from random import Random

from games.interface import Action
from games.jinhua.actions import CheckCard, Fold
from games.jinhua.bots.spot import Spot

BLUFFS = 0.1


def move(spot: Spot, chance: Random) -> Action:
    if spot.blind:
        cheap = spot.round <= 2 and spot.stake <= 2 * spot.ante
        return spot.stay if cheap and chance.random() < 0.6 else CheckCard()
    if spot.is_beaten_in_plain_sight():
        return Fold()
    odds = spot.quality(spot.me) ** len(spot.rivals)
    price = min(spot.me["price"], spot.me["coins"])
    if odds * (spot.pot + price) < price:
        bluff = spot.raises and spot.round <= 2 and chance.random() < BLUFFS
        return spot.raises[0] if bluff else Fold()
    if spot.duels and (odds < 0.7 or chance.random() < 0.1 * spot.round):
        return chance.choice(spot.duels)
    if spot.raises and odds > 0.6 and chance.random() < 0.6:
        return chance.choice(spot.raises)
    return spot.stay
