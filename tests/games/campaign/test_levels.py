import pytest

from games.heroes.actions import UseSkill
from games.interface import Result
from tests.games.campaign.lines import ATTEMPTS
from tests.games.campaign.playing import GAME, against_the_bot, begin, endings, line_move

PUZZLES = range(1, 8)


def test_there_are_eight_levels_and_the_last_is_a_hard_hero():
    assert [level.number for level in GAME.levels()] == [*PUZZLES, 8]
    assert GAME.levels()[-1].bot == "hard"
    assert begin(8).view(0)["players"][1]["hero"] == "pyromancer"


@pytest.mark.parametrize(
    ("number", "reason"),
    list(enumerate(["field", "goal", "goal", "goal", "essences", "goal", "field"], 1)),
)
def test_the_hints_win_whatever_the_computer_does(number, reason):
    assert endings(begin(number), lambda position: [line_move(position)]) == {Result((0,), reason)}


@pytest.mark.parametrize("number", PUZZLES)
def test_the_line_beats_the_bot_on_any_seed(number):
    for seed in range(10):
        assert against_the_bot(begin(number, seed), seed).result.winners == (0,)


def test_the_last_level_can_be_won():
    results = (against_the_bot(begin(8, seed), seed).result for seed in range(ATTEMPTS))
    assert any(result.winners == (0,) for result in results)


@pytest.mark.parametrize("number", [6, 7])
def test_a_skill_level_cannot_be_won_without_a_skill_even_if_the_computer_helps(number):
    def without_skills(position):
        return [action for action in position.prompt(0) if not isinstance(action, UseSkill)]

    assert endings(begin(number), without_skills) == {Result((1,), "out_of_turns")}
