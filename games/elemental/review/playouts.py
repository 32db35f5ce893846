"""Playouts that skip the views and prompts, and compare only moves that differ."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from games.elemental.actions import EndTurn, PlaceCard
from games.elemental.bots import normal
from games.elemental.bots.search import candidates
from games.elemental.state import AnyState, State, opponent
from games.interface import Action
from games.review.playouts import Line, Playouts


class ElementalPlayouts(Playouts[AnyState]):
    turns = 6
    to_screen = 360
    comparisons = ((6, 20), (6, 50), (16, 60), (16, 360))
    slips = 0.2
    to_chart = 48
    to_weigh = 96

    def usual_line(self) -> Line:
        return (self.bot_move(self.deal(0), self.seat, Random(0)),)

    def lines(self, played: Action) -> tuple[Sequence[Line], Sequence[Line]]:
        return [(played,)], [(action,) for action in self.rivals(played)]

    def rivals(self, played: Action) -> Iterable[Action]:
        # To the mover all face-down cards are alike, whatever this deal has made of them.
        table = self.deal(0).copy()
        enemy = table.players[opponent(self.seat)]
        face_down = [card for card in enemy.field if card and not card.face_up]
        for slot, card in enumerate(enemy.field):
            if card and not card.face_up:
                enemy.field[slot] = replace(card, element=face_down[0].element)
        prompt = self.game.prompt(self.deal(0), self.seat)
        rivals = candidates(table, played, prompt)[1:]
        return [*rivals, EndTurn()] if EndTurn() in prompt and played != EndTurn() else rivals

    def bot_move(self, state: AnyState, seat: int, chance: Random) -> Action:
        return with_pairing(state, normal.choose(state))


def with_pairing(state: State, action: Action) -> Action:
    """`normal` stops placing pairs once it has a fused card, which is its costliest habit.

    A playout with that habit would charge one missed pair again in every turn.
    """
    player = state.players[state.turn]
    if isinstance(action, PlaceCard) and player.field.count(None) > 1:
        ones = {card.element for card in player.field if card and card.level == 1}
        for index, element in enumerate(player.hand):
            if element in ones:
                return PlaceCard(index, action.position)
    return action
