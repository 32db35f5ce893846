import pytest

from tests.games.warbands.bots.exhaustive import at_exact_life
from tests.games.warbands.bots.positions import after_turn, laid_out, random_match
from tests.games.warbands.table import Table, creature, spell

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

# Each win is hidden among cards that do nothing for it, and their many targets.
DEEP_CARDS = (
    *(creature(f"A{n}", n, 3) for n in range(1, 10)),
    *(creature(f"G{n}", 1, n, "Guard.") for n in (6, 9, 10)),
    creature("Ox", 2, 9),
    creature("Twin", 2, 3, "Twin Strike."),
    creature("Giant", 9, 9, cost=7),
    creature("Owl", 0, 2, "When you play a spell: deal 3 damage to the enemy hero.", cost=4),
    spell("Rage", "Give a creature +3 attack.", 2),
    spell("Rally", "Give your creatures +1 attack.", 3),
    spell("Wind", "Give a creature Twin Strike.", 2),
    spell("Rush", "Give a creature Haste."),
    spell("Coin", "Gain 2 energy.", 0),
    spell("Comet", "Deal 12 damage.", 10),
    spell("Mend", "Restore 2 life."),
    spell("Chill", "Freeze a creature.", 0),
)
# The hand, the field, the enemy's field, the energy and the enemy's life.
DEEP_PUZZLES = {
    "share the attackers out": ("", "A2 A3 A4 A5 A7 A9", "G6 G9 G10 Ox Ox", 0, 5),
    "stack gifts": ("Mend Rage Rage Wind Rally", "A1 A2 A5 Twin", "Ox Ox", 9, 35),
    "save up": ("Mend Chill Coin Coin Coin Comet Rage", "A1 A2", "Ox Ox G10", 4, 12),
    "a dear card first": ("Mend Chill Giant Rush Wind Rage", "A1 A2 A3", "Ox Ox", 10, 24),
    "idle cards that pay": ("Mend Mend Chill Chill Owl Rush Rage", "A1", "Ox G10", 7, 15),
}


def wins(level, position):
    result = after_turn(level, position).result
    return result is not None and result.winners == (position.turn,)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_hard_finds_a_win_that_normal_misses(puzzle):
    position = laid_out(**PUZZLES[puzzle])
    assert (wins("hard", position), wins("normal", position)) == (True, False)


@pytest.mark.parametrize("puzzle", DEEP_PUZZLES)
def test_hard_finds_a_win_that_is_many_actions_deep(puzzle):
    hand, mine, theirs, energy, life = DEEP_PUZZLES[puzzle]
    table = Table(*DEEP_CARDS, mine=mine.split(), theirs=theirs.split())
    for name in hand.split():
        table.hold(name)
    table.state.mover.energy, table.state.players[1].full_life = energy, life
    assert wins("hard", table.position)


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
