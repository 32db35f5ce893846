"""What a review calls a mistake, and what it does not."""

from random import Random

import pytest

from bench.reviews import matches
from bench.reviews.disguise import disguised
from examples.liars_card.liars_card import Bid, Call
from games.elemental.actions import Attack, EndTurn, Fuse, PlaceCard
from games.kit.playing import seeded_match
from games.position import Position
from games.review.positions import chance_at, verdict_on
from games.warbands import actions as warbands
from tests.games.elemental.drawing import table
from tests.games.review.plug_in import ReviewedLiarsCard
from tests.games.warbands.engine.test_properties import any_set
from tests.games.warbands.table import GAME, Table, creature

DECK = "deck" + " fire plant water light shadow spirit" * 4
FIVE = f"fire plant water light shadow | hand spirit fire fire fire | {DECK}"
ONE = f"light | hand water plant shadow spirit | {DECK}"


def test_a_missed_win_is_named_with_the_move_that_wins():
    position = table(FIVE, ONE)
    best, loss, missed_win = verdict_on(position, 0, PlaceCard(1, 5))
    assert position.after(0, best).result.winners == (0,)
    assert missed_win
    assert loss > 0
    assert verdict_on(position, 0, best) == (best, 0, False)
    assert chance_at(position) == 1


def test_passing_where_a_pair_could_fuse_is_a_mistake():
    position = table(f"fire fire | hand water plant shadow spirit | {DECK}", ONE)
    best, loss, missed_win = verdict_on(position, 0, EndTurn())
    assert (best, missed_win) == (Fuse(0, 1), False)
    assert loss > 0.05


def test_a_blind_attack_is_judged_the_same_whichever_card_it_finds():
    own = f"fire | hand water plant shadow spirit | idle 2 | {DECK}"
    position = table(own, f"(plant) (water) | hand water plant shadow spirit | {DECK}")
    for target in (0, 1):  # the first falls to the attack, and the second beats it
        assert verdict_on(position, 0, Attack(0, target)) == (Attack(0, target), 0, False)


@pytest.fixture
def duel():
    giant, wall = creature("Giant", 5, 5, cost=5), creature("Wall", 9, 9, cost=5)
    return Table(giant, wall, creature("Imp", 2, 2), mine=["Giant", "Imp"], theirs=["Wall"])


def test_a_creature_that_is_thrown_away_is_a_mistake(duel):
    duel.state.players[1].damage = 15
    verdict = verdict_on(duel.position, 0, warbands.Attack(duel.id("Giant"), duel.id("Wall")))
    assert verdict.loss > 0.05
    assert verdict.best.target == 1


def test_a_win_of_several_moves_is_missed_only_by_the_move_that_loses_it(duel):
    duel.state.players[1].damage = 23
    for attacker in ("Giant", "Imp"):
        assert verdict_on(duel.position, 0, warbands.Attack(duel.id(attacker), 1)).loss == 0
    for action in (warbands.EndTurn(), warbands.Attack(duel.id("Imp"), duel.id("Wall"))):
        assert verdict_on(duel.position, 0, action).missed_win


@pytest.mark.parametrize("game", matches.REVIEWED)
def test_cards_that_the_mover_could_not_see_change_no_verdict(game):
    chance = Random(1)
    match = matches.play(game, ("easy", "easy"), chance)
    mistakes = 0
    for position, (seat, _) in list(zip(match.positions, match.moves, strict=False))[4:]:
        action = position.prompt(seat)[-1]  # a pass, if that is allowed
        verdict, twin = verdict_on(position, seat, action), disguised(position, seat, chance)
        assert verdict_on(twin, seat, action) == verdict
        assert verdict.best in position.prompt(seat)
        mistakes += verdict.loss > 0
        if mistakes == 2:
            break
    assert mistakes == 2


@pytest.mark.parametrize("number", range(8))
def test_any_set_can_be_reviewed(number):
    match = seeded_match(GAME, 3 * number, any_set(Random(number)))
    for position in match.live[:: len(match.live) // 2 + 1]:
        seat, action = match.log[position.ply]
        assert 0 <= chance_at(position) <= 1
        assert verdict_on(position, seat, action).best in position.prompt(seat)


def test_a_plug_in_needs_only_redeal():
    position = Position.deal(ReviewedLiarsCard(), bytes(32), {})
    state = position.state
    state.cards, state.lives, state.bid = [1, 9], [1, 1], 11  # no card brings a 1 up to 11
    assert verdict_on(position, 0, Bid(12))[::2] == (Call(), True)
    state.cards = [9, 1]
    assert not verdict_on(position, 0, Bid(12)).missed_win  # it would win, but only by luck
