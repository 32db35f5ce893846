from collections import Counter
from itertools import combinations

import networkx
import pytest

from tests.tournaments.pairing.simulation import (
    DRAW,
    FIRST,
    NEITHER,
    field_of,
    finish,
    pairs_of,
    play,
    points,
    seated,
    seats,
)
from tournaments.pairing import swiss
from tournaments.pairing.field import Format
from tournaments.pairing.rounds import count, next_round

SWISS = Format.SWISS
pytestmark = pytest.mark.any_stack


class Judge:
    """Counts a pairing's faults from the boards alone. None stands for the bye."""

    def __init__(self, field):
        self.field = field
        self.active = [c.id for c in field.contestants if c.active]
        self.places = self.active + [None] * (len(self.active) % 2)
        self.points = points(field)
        self.points[None] = min((self.points[player] for player in self.active), default=0)
        self.met = Counter(map(frozenset, pairs_of(field.boards)))
        self.played = Counter(map(frozenset, pairs_of(b for b in field.boards if b.played)))
        self.seats = {player: seats(field.boards, player) for player in self.active}
        self.undeserving = {
            b.first if b.outcome == FIRST else b.second
            for b in field.boards
            if b.second and not b.played and b.outcome != NEITHER
        } | set(self.active).difference(seated(field.boards))

    def pairings(self, places=None):
        """Every way to pair the field in which nobody has a second bye."""
        places = self.places if places is None else places
        if not places:
            yield []
        for other in places[1:]:
            if other or not self.met[frozenset((places[0], None))]:
                for rest in self.pairings([place for place in places[1:] if place != other]):
                    yield [(places[0], other), *rest]

    def rules(self, pairs):
        pairs = list(map(frozenset, pairs))
        return (
            sum(self.met[pair] > 0 for pair in pairs),
            sum(self.played[pair] for pair in pairs),
            sum(self.met[pair] for pair in pairs),
            sum(pair in self.field.apart for pair in pairs),
        )

    def scores(self, pairs):
        byes = [player for player, other in pairs if other is None]
        return (
            sum((self.points[one] - self.points[other]) ** 2 for one, other in pairs),
            sum(player in self.undeserving for player in byes),
            sum(self.points[player] for player in byes),
        )

    def seating(self, pairs):
        past_limit = uneven = repeated = 0
        for pair in pairs:
            for player, seat in zip(pair, (1, -1), strict=True) if pair[1] else ():
                before = sum(self.seats[player])
                if abs(before + seat) > abs(before):
                    past_limit += abs(before + seat) > 2
                    uneven += abs(before)
                repeated += self.seats[player][-1:] == [seat]
        return past_limit, uneven, repeated

    def best_seating(self, pairs):
        return self.seating(
            min(pair, pair[::-1], key=lambda p: self.seating([p])) if pair[1] else pair
            for pair in pairs
        )

    def faults(self, pairs):
        return self.rules(pairs), self.scores(pairs), self.seating(pairs)

    def check_shape(self, boards):
        round = max((board.round for board in self.field.boards), default=0) + 1
        assert sorted(seated(boards)) == sorted(self.active)
        assert [(b.round, b.number, b.outcome, b.played) for b in boards] == [
            (round, number, None, False) for number in range(1, len(self.places) // 2 + 1)
        ]
        games = boards[: len(self.active) // 2]
        assert all(board.second for board in games)
        best = [max(self.points[board.first], self.points[board.second]) for board in games]
        assert best == sorted(best, reverse=True)
        for bye in boards[len(games) :]:
            assert not self.met[frozenset((bye.first, None))]


def meetings(boards):
    return {frozenset(pair) for pair in pairs_of(boards)}


@pytest.mark.parametrize("players", range(2, 9))
def test_no_pairing_of_a_small_field_is_better(players):
    for seed in range(12):
        options = {"trouble": seed % 3 * 0.12, "blocks": seed % 2 * 0.2}
        for field, boards in play(SWISS, players, players + 1, seed, **options):
            judge = Judge(field)
            if len(judge.active) > 8:
                break
            every = list(judge.pairings()) if len(judge.active) > 1 else []
            if not boards:
                assert not every or field.boards[-1].round == players + 1
                break
            judge.check_shape(boards)
            fresh = [set(map(frozenset, pairs)) for pairs in every if not judge.rules(pairs)[0]]

            def merit(pairs, seating, judge=judge, fresh=fresh):
                taken = set(map(frozenset, pairs))
                dead_end = taken in fresh and not any(map(taken.isdisjoint, fresh))
                return judge.rules(pairs), dead_end, judge.scores(pairs), seating(pairs)

            best = min(merit(pairs, judge.best_seating) for pairs in every)
            assert merit(pairs_of(boards), judge.seating) == best


@pytest.mark.parametrize("players", [*range(9, 20), 27, 32, 41])
def test_a_troubled_field_has_no_rematch_or_block_that_could_be_avoided(players):
    for field, boards in play(SWISS, players, 9, trouble=0.1, blocks=0.25):
        judge = Judge(field)
        if not boards:
            break
        judge.check_shape(boards)
        for avoided in set(judge.met), set(judge.met) | field.apart:
            graph = networkx.Graph(
                (one or 0, other or 0)
                for one, other in combinations(judge.places, 2)
                if frozenset((one, other)) not in avoided
            )
            if len(networkx.max_weight_matching(graph, maxcardinality=True)) == len(boards):
                assert meetings(boards).isdisjoint(avoided)


@pytest.mark.parametrize("players", range(2, 14))
def test_the_default_rounds_bring_no_rematch(players):
    rounds = count(SWISS, players, None)
    for seed in range(8):
        boards = finish(SWISS, players, rounds, seed).boards
        assert len(meetings(boards)) == len(boards) == rounds * ((players + 1) // 2)


@pytest.mark.parametrize(("players", "rounds"), [(5, 5), (6, 5), (7, 7), (8, 7)])
def test_a_small_field_can_go_on_until_all_have_met(players, rounds):
    for seed in range(12):
        boards = finish(SWISS, players, rounds, seed).boards
        assert len(meetings(boards)) == len(boards) == rounds * ((players + 1) // 2)


def test_a_shortlist_pairs_as_well_as_all_pairs_do(monkeypatch):
    rounds = list(play(SWISS, 71, 7, trouble=0.05, blocks=0.02))[:-1]
    monkeypatch.setattr(swiss, "SMALL_FIELD", 1000)
    for field, boards in rounds:
        judge = Judge(field)
        judge.check_shape(boards)
        assert judge.faults(pairs_of(boards)) == judge.faults(pairs_of(next_round(field)))


def test_a_large_field_finds_the_only_pairing_without_a_block():
    # The top half may meet one another too, but then some of the bottom half meet a block.
    wanted = {frozenset((n, 71 - n)) for n in range(1, 36)}
    allowed = wanted | set(map(frozenset, combinations(range(1, 36), 2)))
    apart = set(map(frozenset, combinations(range(1, 71), 2))) - allowed
    assert meetings(next_round(field_of(SWISS, 70, apart=apart))) == wanted


def test_a_large_field_keeps_the_rules_with_the_shortest_shortlist(monkeypatch):
    monkeypatch.setattr(swiss, "SMALL_FIELD", 0)
    monkeypatch.setattr(swiss, "SHORTLIST", 0)
    for seed in range(6):
        for field, boards in list(play(SWISS, 7, 7, seed, blocks=0.3))[:-1]:
            judge = Judge(field)
            judge.check_shape(boards)
            assert judge.rules(pairs_of(boards)) == min(map(judge.rules, judge.pairings()))


def test_the_largest_field():
    (_, _), (field, boards), _ = play(SWISS, 256, 2, blocks=0.01)
    judge = Judge(field)
    judge.check_shape(boards)
    assert judge.rules(pairs_of(boards)) == (0, 0, 0, 0)
    scores = sorted(judge.points[player] for player in judge.active)
    least = sum((one - other) ** 2 for one, other in zip(scores[::2], scores[1::2], strict=True))
    assert judge.scores(pairs_of(boards))[0] == least


@pytest.mark.parametrize("players", [2, 3, 8, 9, 30, 67])
def test_the_top_half_meets_the_bottom_half_in_alternate_seats(players):
    half = players // 2
    expected = [(n, n + half) if n % 2 else (n + half, n) for n in range(1, half + 1)]
    bye = [(players, None)] * (players % 2)
    assert pairs_of(next_round(field_of(SWISS, players))) == expected + bye


def test_each_score_group_is_halved_and_its_odd_player_meets_the_best_below():
    forfeits = [(n, n + 5, FIRST, False) for n in range(1, 6)]
    boards = next_round(field_of(SWISS, 10, forfeits))
    assert list(map(set, pairs_of(boards))) == [{1, 3}, {2, 4}, {5, 6}, {7, 9}, {8, 10}]


def test_a_group_that_takes_and_sends_a_player_halves_the_rest():
    # Byes and draws with players who have left make groups of 3, 10 and 3.
    history = [(n,) for n in (1, 2, 3)] + [(n, n + 13, DRAW, False) for n in range(4, 14)]
    boards = next_round(field_of(SWISS, 26, history, left=range(17, 27)))
    expected = [{3, 4}, {5, 9}, {6, 10}, {7, 11}, {8, 12}, {13, 14}]
    assert list(map(set, pairs_of(boards)))[1:-1] == expected


def test_two_players_repeat_a_seat_before_one_is_three_ahead():
    history = [(n, n + 6, NEITHER) for n in (1, 2, 3, 4)], [(1, 8, NEITHER), (2, 7, NEITHER)]
    allowed = {(1, 2), (3, 5), (4, 6), (1, 3), (2, 4), (5, 6)}
    apart = set(combinations(range(1, 7), 2)) - allowed
    boards = next_round(field_of(SWISS, 10, *history, apart=apart, left=range(7, 11)))
    assert pairs_of(boards) == [(3, 1), (4, 2), (5, 6)]


def test_a_forfeit_is_repeated_before_a_played_board():
    history = [(1, 2), (3, 4)], [(1, 4, NEITHER, False), (2, 3, NEITHER, False)], [(1, 3), (2, 4)]
    assert meetings(next_round(field_of(SWISS, 4, *history))) == {
        frozenset((1, 4)),
        frozenset((2, 3)),
    }


def test_a_latecomer_plays_if_another_is_as_low():
    assert next_round(field_of(SWISS, 5, [(1, 3), (4, 2)]))[-1].first == 3


def test_a_winner_by_forfeit_is_passed_over_for_the_bye():
    field = field_of(SWISS, 5, [(5, 1, FIRST, False), (2, 3), (4,)], left={1, 3})
    assert next_round(field)[-1].first == 2


def test_no_round_follows_without_two_players_or_with_a_second_bye():
    assert next_round(field_of(SWISS, 3, left={1, 2})) == []
    assert next_round(field_of(SWISS, 2, left={1, 2})) == []
    history = [(1, 2), (3,)], [(3, 1), (2,)], [(2, 3), (1,)]
    assert next_round(field_of(SWISS, 3, *history)) == []
    assert len(next_round(field_of(SWISS, 3, *history, left={3}))) == 1
