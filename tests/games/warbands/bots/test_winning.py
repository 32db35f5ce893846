import pytest

from tests.games.warbands.bots.exhaustive import at_exact_life
from tests.games.warbands.bots.positions import after_turn, laid_out, random_match

PUZZLES = {
    "kill its own creature": {"hand": "Bomb Prick Wolf", "energy": 2, "enemy_life": 5},
    "gain energy for a spell": {"hand": "Surge Blast Ox", "energy": 4, "enemy_life": 6},
    "play a creature twice": {"hand": "Archer Recall Bear", "energy": 5, "enemy_life": 4},
    "steal an attacker": {
        "hand": "Charm Rush Giant",
        "enemies": "Bear",
        "energy": 8,
        "enemy_life": 3,
    },
    "spend the small ones on the guard": {
        "hand": "Spark Wolf",
        "field": "Pup Pup Giant",
        "enemies": "Wall",
        "energy": 2,
        "enemy_life": 8,
    },
    "end the turn": {"hand": "Wasp Wasp Ox", "energy": 4, "enemy_life": 4, "enemies": "Ox"},
}


def wins(level, position):
    result = after_turn(level, position).result
    return result is not None and result.winners == (position.turn,)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_hard_finds_a_win_that_normal_misses(puzzle):
    position = laid_out(**PUZZLES[puzzle])
    assert (wins("hard", position), wins("normal", position)) == (True, False)


def test_hard_wins_by_the_enemys_empty_deck():
    position = laid_out(hand="Gift Pup", energy=1, enemy_life=6)
    position.state.players[1].deck = []
    assert wins("hard", position)


def test_hard_prefers_a_sure_win_to_a_lucky_one():
    position = laid_out(hand="Storm Spark Spark", enemies="Giant", energy=2, enemy_life=4)
    for seed in range(10):
        after = after_turn("hard", position, seed)
        assert after.view(0)["players"][0]["graveyard"] == ["Spark", "Spark"]


def test_hard_finds_the_wins_that_an_exhaustive_search_finds():
    starts = [each for seed in range(4) for each in random_match(seed) if each.state.turn_number]
    starts = [each for each in starts if each.ply == each.turn_began]
    puzzles = [puzzle for each in starts if (puzzle := at_exact_life(each, most_tries=120))]
    assert len(puzzles) >= 10
    assert [each.view(each.turn) for each in puzzles if not wins("hard", each)] == []
