"""A cheerful gambler: pays for almost anything, acts on whims, and shows off."""

from random import Random

from games.interface import Action
from games.jinhua.actions import CheckCard, Fold, ShowCard
from games.jinhua.bots.spot import Spot


def move(spot: Spot, chance: Random) -> Action:
    if spot.blind and chance.random() < 0.4:
        return CheckCard()
    if not spot.blind:
        quality = spot.quality(spot.me)
        if quality < 0.4 and chance.random() < 0.4:
            return Fold()
        if quality > 0.9 and ShowCard() in spot.prompt and chance.random() < 0.15:
            return ShowCard()
    if spot.duels and chance.random() < 0.15 * spot.round:
        return chance.choice(spot.duels)
    if spot.raises and chance.random() < 0.2:
        return chance.choice(spot.raises)
    return spot.stay
