import pytest

from tests.tournaments.pairing.simulation import (
    DRAW,
    NEITHER,
    SECOND,
    earned,
    field_of,
    finish,
    play,
    points,
    seated,
)
from tournaments.pairing.field import Format
from tournaments.pairing.standings import rank, winners

SWISS, KNOCKOUT = Format.SWISS, Format.KNOCKOUT


def ranks(field):
    return [(row.id, row.rank) for row in rank(field)]


@pytest.mark.parametrize("format", [SWISS, Format.ROUND_ROBIN])
@pytest.mark.parametrize("players", [*range(2, 13), 20])
def test_ranks_go_by_points_then_opponents_then_those_beaten(format, players):
    for field, undecided in play(format, players, 5, trouble=0.2):
        scores, rows, merit = points(field), {}, {}
        for player, _, _, disqualified in field.contestants:
            own = [board for board in field.boards if player in seated([board])]
            games = [(earned(b, player), b.first + b.second - player) for b in own if b.second]
            opponents = sum(scores[other] for _, other in games)
            beaten = sum(share * scores[other] for share, other in games)
            results = [[share for share, _ in games].count(kind) for kind in (1, 0.5, 0)]
            rows[player] = (scores[player], opponents, beaten, *results, len(own) - len(games))
            merit[player] = (not disqualified, scores[player], opponents, beaten)
        places = {player: 1 + sum(m > merit[player] for m in merit.values()) for player in merit}
        expected = [(player, places[player], *rows[player]) for player in rows]
        assert rank(field._replace(boards=field.boards + undecided)) == sorted(
            expected, key=lambda row: row[1]
        )
        assert winners(field) == [p for p in rows if places[p] == 1 and scores[p] and merit[p][0]]


@pytest.mark.parametrize("players", range(2, 41))
def test_a_knockout_ranks_by_how_many_got_further(players):
    field = finish(KNOCKOUT, players, 99)
    reached = {p: b.round + earned(b, p) for b in field.boards for p in seated([b])}
    assert dict(ranks(field)) == {
        player: 1 + sum(other > reached[player] for other in reached.values()) for player in reached
    }
    assert winners(field) == [max(reached, key=reached.get)]


def test_those_still_in_a_knockout_share_the_top_rank():
    field = field_of(KNOCKOUT, 4, [(1, 4, SECOND), (2, 3, None)])
    assert ranks(field) == [(2, 1), (3, 1), (4, 1), (1, 3)]


def test_a_knockout_that_nobody_won_has_no_first_place():
    final = field_of(KNOCKOUT, 4, [(1, 4), (2, 3)], [(1, 2, NEITHER)])
    assert ranks(final) == [(1, 2), (2, 2), (3, 3), (4, 3)]
    semis = field_of(KNOCKOUT, 4, [(1, 4, NEITHER), (2, 3, NEITHER)])
    assert ranks(semis) == [(1, 3), (2, 3), (3, 3), (4, 3)]
    assert winners(final) == winners(semis) == []


def test_an_annulled_earlier_round_leaves_the_places_in_a_knockout():
    field = field_of(KNOCKOUT, 4, [(1, 4, SECOND), (2, 3, NEITHER)], [(1, 2)])
    assert ranks(field) == [(1, 1), (2, 2), (3, 3), (4, 3)]


def test_a_disqualified_champion_comes_last_and_nobody_wins():
    field = field_of(KNOCKOUT, 4, [(1, 4), (2, 3)], [(1, 2)], disqualified={1})
    assert ranks(field) == [(2, 2), (3, 3), (4, 3), (1, 4)]
    assert winners(field) == []
    field = field_of(KNOCKOUT, 4, [(1, 4), (2, 3)], [(1, 2)], disqualified={1, 2, 3})
    assert ranks(field) == [(4, 3), (1, 4), (2, 5), (3, 6)]


def test_level_players_win_together_but_not_without_a_point_or_when_disqualified():
    assert winners(field_of(SWISS, 2, [(1, 2, DRAW)])) == [1, 2]
    assert winners(field_of(SWISS, 2, [(1, 2, NEITHER)])) == []
    assert winners(field_of(SWISS, 2, [(1, 2)], disqualified={1, 2})) == []


@pytest.mark.parametrize("format", Format)
def test_everybody_is_first_before_the_first_round(format):
    assert ranks(field_of(format, 3)) == [(1, 1), (2, 1), (3, 1)]
    assert rank(field_of(format, 0)) == []
