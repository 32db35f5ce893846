"""Playouts that skip the views and prompts, and compare only moves that differ."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from games.elemental.actions import EndTurn
from games.elemental.bots import normal
from games.elemental.bots.search import candidates
from games.elemental.state import AnyState, opponent
from games.interface import Action
from games.review.playouts import Line, Playouts


class ElementalPlayouts(Playouts[AnyState]):
    turns = 6
    to_screen = 240
    to_confirm = (24, 60, 160)
    to_chart = 48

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
        return normal.choose(state)
