"""A playout lets bots go on from a position, on one deal of the cards that a viewer cannot see."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import ClassVar, Generic

from games.interface import Action, Game, HasTime, Result, Sight, State, Viewer

# What a seat does first. The bot takes over after it, so an empty line is the bot's own.
Line = tuple[Action, ...]

# People err, so a win is sure only if it comes before the other seat's next turn.
DOUBT = 0.03
MOST_ENTRIES = 400  # of a playout


def points(result: Result) -> float:
    """Seat 0's. A draw is half a win."""
    return float(0 in result.winners) if len(result.winners) == 1 else 0.5


class Playouts(Generic[State]):
    """This works for any game. A subclass makes it quicker or wiser for one."""

    # All are counts and not times, so that a review is the same on every machine.
    turns: ClassVar[int] = 4  # after which the game's estimate ends a playout
    to_screen: ClassVar[int] = 60  # playouts that pick the best of some lines
    # The turns and the deals of each comparison of two lines. The first ones only save time.
    comparisons: ClassVar[tuple[tuple[int, int], ...]] = ((4, 12), (8, 80))
    # The share of later moves that are random, in a verdict. Without them, a card is worth nothing
    # in any position from which the bots would surely win or lose.
    slips: ClassVar[float] = 0
    to_chart: ClassVar[int] = 20  # deals for a point of the chart
    to_weigh: ClassVar[int] = 20  # deals for a move's part in the swing

    def __init__(
        self, game: Game[State], state: State, seat: int, viewer: Viewer, has_time: HasTime
    ) -> None:
        """`seat` is about to move. `viewer` is that seat, or sees both sides."""
        self.game, self.seat, self.has_time = game, seat, has_time
        self._state, self._viewer = state, viewer
        self._deals: dict[int, State] = {}

    def deal(self, number: int) -> State:
        """Not to be changed: every line meets the same deals, so that luck cancels out."""
        if number not in self._deals:
            self._deals[number] = self.new_deal(f"review/{number}".encode())
        return self._deals[number]

    def new_deal(self, seed: bytes) -> State:
        state = self.game.copy(self._state)
        self.game.redeal(state, self._viewer, seed.ljust(32))
        return state

    def usual_line(self) -> Line:
        """What the bot would do."""
        return ()

    def line_after(self, played: Action) -> Line:
        return (played,)

    def lines(self, played: Action) -> tuple[Sequence[Line], Sequence[Line]]:
        """Those that begin with the move that was played, and their rivals."""
        prompt = self.game.prompt(self.deal(0), self.seat)
        return [(played,)], [(action,) for action in prompt if action != played]

    def mean(self, line: Line, deals: int) -> float:
        return fmean(self.chance(line, number, self.turns) for number in range(deals))

    def chance(self, line: Line, number: int, horizon: int, slips: float = 0) -> float:
        """The seat's own, `horizon` turns into this line, on the deal of that number."""
        if not self.has_time():
            return 0.5
        game, state = self.game, self.game.copy(self.deal(number))
        turns = self.play_line(state, line)
        chance, estimate = Random(number), None
        is_sure = game.result(state) is not None
        for _ in range(MOST_ENTRIES):
            if result := game.result(state):
                estimate = points(result)
            elif turns >= horizon:
                estimate = game.estimate(state)
            if estimate is not None or not self.has_time():
                break
            seat = game.turn(state)
            if turns > 0 and chance.random() < slips:
                game.apply(state, seat, chance.choice(game.prompt(state, seat)))
            else:
                game.apply(state, seat, self.bot_move(state, seat, chance))
            if game.result(state):
                is_sure = turns == 0
            else:
                turns += game.turn(state) != seat
        own = 0.5 if estimate is None else 1 - estimate if self.seat else estimate
        return own if is_sure else DOUBT + (1 - 2 * DOUBT) * own

    def play_line(self, state: State, line: Line) -> int:
        """Returns how many turns that has ended."""
        for action in line:
            self.game.apply(state, self.seat, action)
        return int(not self.game.result(state) and self.game.turn(state) != self.seat)

    def bot_move(self, state: State, seat: int, chance: Random) -> Action:
        game = self.game
        sight = Sight(
            seat, game.view(state, seat), game.prompt(state, seat), game.known(state, seat)
        )
        return game.bot_move(sight, "normal", chance, lambda: False)
