"""The kit must catch each of these games, which are the example with one fault."""

import random
import re

import pytest

from examples.liars_card.liars_card import CARDS, Bid, Call, LiarsCard, State
from games.interface import Action, Audience, Event, Result
from games.kit import GameFault, check
from games.kit.playing import seed_of
from tests.games.review.plug_in import ReviewedLiarsCard

FAULTY = {}


def caught_by(complaint):
    return lambda game: FAULTY.setdefault(game, complaint) and game


def disguise(state, viewer, chance):
    state.cards = [
        c if seat == viewer else chance.choice(CARDS) for seat, c in enumerate(state.cards)
    ]


@caught_by("it needs two seats, no open table, and `redeal`")
class CannotRedeal(LiarsCard):
    reviews = True


@caught_by("`redeal` changes what")
class RedealsWhatIsSeen(ReviewedLiarsCard):
    def redeal(self, state, viewer, seed):
        super().redeal(state, 0, seed)


@caught_by("depends on how the cards lay")
class LeavesATrace(ReviewedLiarsCard):
    def redeal(self, state, viewer, seed):
        state.seed = seed
        if viewer in (0, 1):
            state.cards[1 - viewer] += 1


@caught_by("ignores its seed")
class DealsNothingAnew(ReviewedLiarsCard):
    def redeal(self, state, viewer, seed):
        pass


class Surrender(Action, tag="give_up", frozen=True):
    pass


@caught_by("which is taken")
class UsesTheServersType(LiarsCard):
    actions = (Bid, Call, Surrender)


class Skip(Action, tag="skip", frozen=True):
    ply: int


@caught_by("fields that the protocol uses")
class UsesTheProtocolsField(LiarsCard):
    actions = (Bid, Call, Skip)


@caught_by("not in `actions`")
class ForgetsAnAction(LiarsCard):
    actions = (Bid,)


@caught_by("should raise ValueError")
class TrustsItsSetup(LiarsCard):
    def setup(self, lineup):
        return {"name": "x"}

    def start(self, seed, setup):
        return super().start(seed + setup["name"].encode(), setup)


@caught_by("prompt is empty")
class GetsStuck(LiarsCard):
    def prompt(self, state, seat):
        return [action for action in super().prompt(state, seat) if action != Call()]


@caught_by("does not end")
class GoesOnForEver(LiarsCard):
    def apply(self, state, seat, action):
        state.lives = [3, 3]
        return super().apply(state, seat, action)


@caught_by("raised ZeroDivisionError")
class Raises(LiarsCard):
    def apply(self, state, seat, action):
        state.turn_number += 0 // (state.round - 3)
        return super().apply(state, seat, action)


@caught_by("no `turn_changed`")
class PassesTheTurnQuietly(LiarsCard):
    def apply(self, state, seat, action):
        return super().apply(state, seat, action)[:1]


@caught_by("no event of its own type")
class KeepsQuietAboutMoves(LiarsCard):
    def apply(self, state, seat, action):
        return super().apply(state, seat, action)[1:]


@caught_by("no explanation")
class RefusesRudely(LiarsCard):
    def why_not(self, state, seat, action):
        return ""


@caught_by("neither the turn nor the match")
class IgnoresTheClock(LiarsCard):
    def time_out(self, state):
        return []


@caught_by("still be playing")
class IgnoresResignations(LiarsCard):
    def resign(self, state, seat, reason):
        return []


@caught_by("resign and win")
class RewardsResigning(LiarsCard):
    def resign(self, state, seat, reason):
        state.result = Result((seat,), reason)
        return []


@caught_by("`is_out` must be true")
class DealsInEmptySeats(LiarsCard):
    seats = 3
    open_table = True

    def resign(self, state, seat, reason):
        state.result = Result((), reason)
        return []


@caught_by("sum to zero")
class MintsCoins(LiarsCard):
    def winnings(self, state):
        return (1, 0)


@caught_by("lost more than it had")
class LendsCoins(LiarsCard):
    def ante(self, options):
        return 10

    def winnings(self, state):
        return (50, -50)


@caught_by("another deal")
class RollsItsOwnDice(LiarsCard):
    def start(self, seed, setup):
        return super().start(random.randbytes(32), setup)


@caught_by("another (deal|position)|`copy` shares")
class CopiesTooLittle(LiarsCard):
    def copy(self, state):
        return State(**vars(state))


@caught_by("not plain JSON")
class ShowsASet(LiarsCard):
    def view(self, state, viewer):
        return super().view(state, viewer) | {"lives": set(state.lives)}


@caught_by("shares a list")
class HandsOutItsState(LiarsCard):
    def view(self, state, viewer):
        return {"lives": state.lives}


@caught_by("bot chose")
class HasAWildBot(LiarsCard):
    def bot_move(self, sight, level, chance, has_time):
        return Call() if level == "hard" else sight.prompt[0]


@caught_by("seed is sent")
class TellsTheSeed(LiarsCard):
    def apply(self, state, seat, action):
        debugging = Event({"type": "debug", "seed": state.seed.hex()})
        return [*super().apply(state, seat, action), debugging]


@caught_by("spectator is told")
class ShowsSpectatorsAll(LiarsCard):
    def view(self, state, viewer):
        return super().view(state, viewer if isinstance(viewer, int) else Audience.ALL_SEEING)


@caught_by("prompt gives a secret away")
class OffersOnlyGoodCalls(LiarsCard):
    def prompt(self, state, seat):
        prompt = super().prompt(state, seat)
        return prompt[:-1] if len(prompt) == 4 and sum(state.cards) >= state.bid else prompt


@caught_by("Refusing .* gives a secret away")
class ExplainsTooMuch(LiarsCard):
    def why_not(self, state, seat, action):
        return f"The sum is only {sum(state.cards)}."


@pytest.mark.parametrize("game", FAULTY)
def test_a_fault_is_caught(game):
    with pytest.raises(GameFault, match=FAULTY[game]):
        check(game())


def test_a_view_that_shows_a_secret_to_all_is_caught_only_with_a_disguise():
    class ShowsTheSum(LiarsCard):
        def view(self, state, viewer):
            return super().view(state, viewer) | {"odd": sum(state.cards) % 2}

    check(ShowsTheSum(), matches=3)
    check(LiarsCard(), matches=3, disguise=disguise)
    with pytest.raises(GameFault, match="view for 0 gives a secret away"):
        check(ShowsTheSum(), disguise=disguise)


def test_a_fault_names_its_seed_and_its_entry():
    with pytest.raises(GameFault) as caught:
        check(Raises())
    entry = re.search(rf"At entry (\d+), with seed {seed_of(0).hex()}", str(caught.value))[1]
    assert re.search(rf'entry {entry}: seat \d {{"type":"bid","total":\d}}$', str(caught.value))
