"""Judges each rival by what they have paid, milks its best hands, and duels the weakest."""

from math import prod
from random import Random

from games.interface import Action, Json
from games.jinhua.actions import CheckCard, Fold
from games.jinhua.bots.spot import Spot

BLUFFS = 0.15
LAST_PATIENT_ROUND = 8  # so that a table of bots does not keep people waiting


def move(spot: Spot, chance: Random) -> Action:
    if spot.blind:
        return _blind_move(spot, chance)
    if spot.is_beaten_in_plain_sight():
        return Fold()
    against = {seat: _odds_against(spot, rival) for seat, rival in spot.rivals.items()}
    odds = prod(against.values())
    price = min(spot.me["price"], spot.me["coins"])
    # Staying is seldom the last payment, so it takes more than the bare odds.
    outlay = price if price == spot.me["coins"] else 2 * price
    if odds * (spot.pot + outlay) < outlay:
        bluff = spot.raises and len(spot.rivals) == 1 and spot.round == 1
        return spot.raises[0] if bluff and chance.random() < BLUFFS else Fold()
    if spot.duels and (odds < 0.6 or spot.round > LAST_PATIENT_ROUND):
        return max(spot.duels, key=lambda duel: against[duel.seat])
    if spot.raises and odds > 0.6 and (spot.round > 1 or chance.random() < 0.5):
        return spot.raises[-1]
    return spot.stay


def _blind_move(spot: Spot, chance: Random) -> Action:
    """Half price is worth having while nobody who knows their cards has bet on them."""
    unopposed = not any(rival["looked"] for rival in spot.rivals.values())
    cheap = spot.round == 1 and spot.stake == spot.ante
    return spot.stay if unopposed and cheap and chance.random() < 0.7 else CheckCard()


def _odds_against(spot: Spot, rival: Json) -> float:
    mine = spot.quality(spot.me)
    if rival["cards"]:
        return float(mine > spot.quality(rival))
    if not rival["looked"]:
        return mine
    # The more they have paid, the better the worst hand that they would still hold.
    antes: float = rival["paid"] / spot.ante
    floor = 0.85 * antes / (antes + 4)
    honest = max(0, mine - floor) / (1 - floor)
    return (1 - BLUFFS) * honest + BLUFFS * mine
