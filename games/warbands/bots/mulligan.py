"""Bots look for an opening hand that they can play in their first turns."""

from games.interface import Sight
from games.warbands.actions import Mulligan

DEAREST_KEPT = {"creature": 3, "spell": 2}
DEAREST_KEPT_BY_EASY = 5


def choose(sight: Sight, level: str) -> Mulligan:
    cards, deck = sight.known.cards, sight.known.deck.cards
    # In a set of dear cards, a card that is cheap for its deck is as good as it gets.
    costs = sorted(cards[name].cost for name, copies in deck.items() for _ in range(copies))
    cheap = costs[len(costs) // 4]
    set_aside = []
    for item in sight.view["players"][sight.seat]["hand"]:
        card = cards[item["name"]]
        dearest = DEAREST_KEPT_BY_EASY if level == "easy" else DEAREST_KEPT[card.type]
        if card.cost > max(dearest, cheap):
            set_aside.append(item["id"])
    return Mulligan(tuple(sorted(set_aside)))
