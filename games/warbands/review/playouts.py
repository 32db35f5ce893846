"""A turn has many moves, so a move is worth as much as the best turn that begins with it."""

from collections.abc import Sequence
from itertools import count
from random import Random

from games.interface import Action, Audience, Game, HasTime, Sight, Viewer
from games.review.playouts import Line, Playouts
from games.warbands.actions import EndTurn, Mulligan
from games.warbands.applying import apply
from games.warbands.bots import hard, lethal, normal
from games.warbands.bots.guess import guess
from games.warbands.bots.score import has_won
from games.warbands.bots.trials import outline
from games.warbands.prompt import prompt
from games.warbands.state import Held, State

PLANS = 3  # that are played out, with the move and without it
WIN_WORK = 1500  # tries, in the search for a win that the mover might have seen


class WarbandsPlayouts(Playouts[State]):
    turns = 2
    to_screen = 10
    comparisons = ((2, 6), (2, 12), (2, 60))
    to_chart = 4
    to_weigh = 12

    def __init__(
        self, game: Game[State], state: State, seat: int, viewer: Viewer, has_time: HasTime
    ) -> None:
        super().__init__(game, state, seat, viewer, has_time)
        self._sees_all = viewer is Audience.ALL_SEEING
        self._sight = Sight(seat, game.view(state, seat), (), game.known(state, seat))
        self._start = guess(self._sight, b"plan")  # its unseen cards are blanks

    def new_deal(self, seed: bytes) -> State:
        """The mover does not know the other deck's list, so cards of their own stand in for it."""
        if self._sees_all:
            return super().new_deal(seed)
        state, known, chance = guess(self._sight, seed), self._sight.known, Random(seed)
        own, enemy = state.mover, state.players[1 - self.seat]
        own.deck = chance.sample(known.undrawn, len(known.undrawn))
        names = sorted(known.deck.cards)
        copies = [known.deck.cards[name] for name in names]
        drawn = chance.choices(names, copies, k=len(enemy.deck) + len(enemy.hand))
        enemy.deck = [known.cards[name] for name in drawn]
        enemy.hand = [Held(-1 - place, enemy.deck.pop()) for place in range(len(enemy.hand))]
        return state

    def usual_line(self) -> Line:
        if not self._start.turn_number:
            return ()
        return self._win(self._start) or self._plans(self._start)[0].actions

    def line_after(self, played: Action) -> Line:
        usual = self.usual_line()
        if isinstance(played, Mulligan) or played == (*usual, EndTurn())[0]:
            return usual
        if (after := self._if_turn_goes_on(played)) is None:
            return (played,)
        return (played, *(self._win(after) or self._plans(after)[0].actions))

    def lines(self, played: Action) -> tuple[Sequence[Line], Sequence[Line]]:
        if isinstance(played, Mulligan):  # what it brings lies beyond a playout's end
            return [(played,)], []
        after, win = self._if_turn_goes_on(played), self._win(self._start)
        if win and (win[0] == played or (after and self._still_wins(after, win))):
            return [(played,)], []
        own_plans = self._plans(after) if after else []
        own = [(played, *plan.actions) for plan in own_plans[:PLANS]] or [(played,)]
        if win:
            return own, [win]
        # A turn that the move still leads to, in another order, is no rival.
        reached = {outline(plan.state): plan.actions for plan in own_plans}
        rivals = []
        for plan in self._plans(self._start)[:PLANS]:
            line = plan.actions or (EndTurn(),)
            if played in line:
                own.append(_begun_with(played, line))
            if (same := reached.get(outline(plan.state))) is not None:
                own.append((played, *same))
            elif line[0] != played:
                rivals.append(line)
        return list(dict.fromkeys(own)), rivals

    def play_line(self, state: State, line: Line) -> int:
        """If chance or a drawn card has changed what the plan foresaw, a bot ends the turn."""
        turn_number, picks, undrawn = state.turn_number, state.random_picks, len(state.mover.deck)
        if not turn_number:
            return self.seat - 2  # the mulligans that are left do not count as turns
        for action in (*line, EndTurn()):
            is_as_planned = (state.random_picks, len(state.mover.deck)) == (picks, undrawn)
            if state.result or state.turn_number != turn_number:
                break
            if action in prompt(state) and (is_as_planned or action in line):
                apply(state, action)
        return state.turn_number - turn_number

    def bot_move(self, state: State, seat: int, chance: Random) -> Action:
        return normal.choose(state, prompt(state)) if state.turn_number else Mulligan()

    def _if_turn_goes_on(self, played: Action) -> State | None:
        after = self._start.copy()
        apply(after, played)
        return None if after.result or after.turn_number != self._start.turn_number else after

    def _plans(self, start: State) -> list[hard.Plan]:
        return hard.best_plans(start, self.has_time)

    def _win(self, start: State, work: int = WIN_WORK) -> Line:
        tries = count()
        return tuple(lethal.find(start, lambda: next(tries) < work and self.has_time()))

    def _still_wins(self, after: State, win: Line) -> bool:
        """It looks harder than for the first win, so that none is called missed that is left."""
        state = after.copy()
        self.play_line(state, win)
        return has_won(state, self.seat) or bool(self._win(after, 10 * WIN_WORK))


def _begun_with(played: Action, line: Line) -> Line:
    """The same turn in another order."""
    rest = list(line)
    if played in rest:
        rest.remove(played)
    return (played, *rest)
