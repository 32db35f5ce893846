"""The check of reviews plants real blunders, and fails when a review is wrong."""

from bench.reviews import blunders, figures
from bench.reviews.planting import KINDS
from bench.reviews.trial import Trial
from games.elemental.actions import Attack, PlaceCard
from games.review.summary import Move, Review
from tests.games.elemental.drawing import table

DECK = "deck fire plant water light shadow spirit"


def test_a_win_is_missed_only_where_the_mover_could_know_of_it():
    essences = "essences fire water light shadow spirit"
    for enemy, is_known in (("plant", True), ("(plant)", False)):
        position = table(f"fire | hand water | {essences} | {DECK}", f"{enemy} | {DECK}")
        missed = blunders.missed_wins(position, 0)
        assert (PlaceCard(0, 1) in missed, Attack(0, 0) in missed) == (is_known, False)


def test_a_card_is_thrown_away_only_against_one_that_is_seen_to_beat_it():
    position = table(f"fire2 plant | {DECK}", f"water2 plant2 (water) | {DECK}")
    assert blunders.throwaways(position, 0) == [Attack(0, 0)]


def missed(named, hards_loss, kept, seconds, won):
    moves = (Move(1, 0, 0.5, hards_loss, {}), Move(2, 1, 0.5, 0.1, {}))
    trial = Trial(("hard", "easy"), Review(0.5, moves, seconds), [kept])
    found = figures.of(dict.fromkeys(KINDS, (named,)), [trial], [(0.75, won)])
    return [figure.missed for figure in found if figure.target]


def test_each_target_can_be_met_and_missed():
    assert missed(named=True, hards_loss=0, kept=True, seconds=5, won=0.75) == [False] * 6
    assert missed(named=False, hards_loss=0.1, kept=False, seconds=31, won=1) == [True] * 6
