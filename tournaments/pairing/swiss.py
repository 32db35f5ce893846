"""Pairs a Swiss round as the matching of least cost. swiss_costs.py says what costs what."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heappop, heappush, nsmallest

import networkx

from tournaments.pairing import records
from tournaments.pairing.field import Board, Field
from tournaments.pairing.swiss_costs import Cost, Pair, Ranking, seat_cost

SMALL_FIELD = 64  # up to so many players, every pair is weighed in full
MAX_ALTERNATIVES = 40  # pairings tried in search of one that another round can follow
SHORTLIST = 6  # opponents of each kind for each player of a large field
RULES = Cost._fields.index("score_gap")  # the parts of a Cost before it are about whom one may meet


def next_round(field: Field) -> list[Board]:
    ranking = Ranking(field)
    players = len(ranking.ids)
    if players < 2:
        return []
    costs = ranking.costs()
    pairs = _pair_small(costs) if players <= SMALL_FIELD else _pair_large(costs)
    if 2 * len(pairs) < players:  # everybody has had a bye
        return []
    round = records.latest_round(field) + 1
    pairs.sort(key=lambda pair: (pair[1] == ranking.bye, pair))
    return [Board(round, n, *_seat(ranking, pair, n)) for n, pair in enumerate(pairs, 1)]


def _seat(ranking: Ranking, pair: Pair, board: int) -> tuple[int, int | None]:
    high, low = pair
    if low == ranking.bye:
        return ranking.ids[high], None
    # With nothing to choose, boards alternate, or all the favourites would be due the same seat.
    first, second = (high, low) if board % 2 else (low, high)
    one, other = ranking.records[first], ranking.records[second]
    if seat_cost(other, one) < seat_cost(one, other):
        first, second = second, first
    return ranking.ids[first], ranking.ids[second]


def _pair_small(costs: dict[Pair, Cost]) -> list[Pair]:
    """The cheapest pairing after which a round without a rematch is possible, if one is near."""
    weights = _weights(costs)
    best = _match(weights)
    fresh = {pair for pair, cost in costs.items() if not cost.rematch}
    if not fresh.issuperset(best) or len(fresh) < 2 * len(best):
        return best

    def total(pairs: list[Pair]) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(costs[pair] for pair in pairs), strict=True)))

    # Each candidate is the best pairing that does without some pairs.
    candidates: list[tuple[tuple[int, ...], list[Pair], list[Pair]]] = [(total(best), best, [])]
    tried = 0
    while candidates:
        _, pairs, without = heappop(candidates)
        if len(_match(dict.fromkeys(sorted(fresh.difference(pairs)), 1))) == len(best):
            return pairs
        for pair in pairs[: max(MAX_ALTERNATIVES - tried, 0)]:
            tried += 1
            left_out = [*without, pair]
            other = _match({p: weight for p, weight in weights.items() if p not in left_out})
            if len(other) == len(best) and total(other)[:RULES] == total(best)[:RULES]:
                heappush(candidates, (total(other), other, left_out))
    return best


def _pair_large(costs: dict[Pair, Cost]) -> list[Pair]:
    """Matches a shortlist of the pairs, since weighing them all in full would take too long.

    By the rules alone nearly all pairs weigh the same, and are quickly matched. That matching
    joins the shortlist, so the result keeps the rules as well as any pairing can.
    """
    shortlist = set(_match(_weights({pair: cost[:RULES] for pair, cost in costs.items()})))
    # A score group may be short of one seat, or need to send somebody up or down, so each
    # player keeps some opponents of every kind.
    kinds: dict[tuple[int, str, bool], list[Pair]] = defaultdict(list)
    for pair, cost in costs.items():
        high, low = pair
        same_seat = cost.seats_repeated > 0
        kinds[high, "down" if cost.score_gap else "level", same_seat].append(pair)
        kinds[low, "up" if cost.score_gap else "level", same_seat].append(pair)
        if low - high <= SHORTLIST:
            shortlist.add(pair)
    for pairs in kinds.values():
        shortlist.update(nsmallest(SHORTLIST, pairs, key=costs.__getitem__))
    return _match(_weights({pair: costs[pair] for pair in sorted(shortlist)}))


def _weights(costs: Mapping[Pair, tuple[int, ...]]) -> dict[Pair, int]:
    """Packs each cost into one number, as digits so wide that no sum over a round carries."""
    boards = max(low for _, low in costs) // 2 + 1
    bases = [boards * max(part) + 1 for part in zip(*costs.values(), strict=True)]
    weights = {}
    for pair, cost in costs.items():
        number = 0
        for base, part in zip(bases, cost, strict=True):
            number = number * base + part
        weights[pair] = -number
    return weights


def _match(weights: dict[Pair, int]) -> list[Pair]:
    """The heaviest among the matchings that pair as many as can be paired."""
    graph = networkx.Graph()
    # networkx starts from the pairs of the greatest weight, provided that it is positive.
    lift = 1 - min(weights.values(), default=0)
    graph.add_weighted_edges_from((*pair, weight + lift) for pair, weight in weights.items())
    matching = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matching)
