"""The course of a match with skills, which Heroes shares with the campaign."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from games.elemental.duel import Duel
from games.elemental.duty import must_skip
from games.elemental.state import SEATS, opponent
from games.elemental.turns import skip_turn
from games.elemental.winning import TURN_LIMIT
from games.heroes import skills
from games.heroes.actions import UseSkill
from games.heroes.state import MOST_ENERGY, AnyHeroState, HeroState
from games.heroes.view import heroes_view
from games.interface import Action, Event, Json, Viewer


class HeroDuel(Duel[AnyHeroState]):
    actions: ClassVar[tuple[type[Action], ...]] = (*Duel.actions, UseSkill)

    def prompt(self, state: AnyHeroState, seat: int) -> Sequence[Action]:
        moves = super().prompt(state, seat)
        return [*moves, *skills.legal_uses(state)] if moves else ()

    def why_not(self, state: AnyHeroState, seat: int, action: Action) -> str:
        if isinstance(action, UseSkill) and seat == state.turn:
            return skills.objection(state, action) or super().why_not(state, seat, action)
        return super().why_not(state, seat, action)

    def apply(self, state: AnyHeroState, seat: int, action: Action) -> list[Event]:
        if not isinstance(action, UseSkill):
            return super().apply(state, seat, action)
        events = skills.use(state, action)
        state.result = self._win(state, seat) or self._win(state, opponent(seat))
        if not state.result and must_skip(state.players[seat]):
            events.append(skip_turn(state))
            events += self._next_turn(state)
        return events

    def view(self, state: AnyHeroState, viewer: Viewer) -> Json:
        return heroes_view(state, viewer)

    def _next_turn(self, state: AnyHeroState, last_turn: int = TURN_LIMIT) -> list[Event]:
        if state.used_this_turn:
            state.used_this_turn = ()
            _clear_bonuses(state)
        ended = state.turn_number
        events = super()._next_turn(state, last_turn)
        for turns_before in range(ended, state.turn_number):  # skipped turns bring energy too
            caster = state.casters[turns_before % SEATS]
            caster.energy = min(caster.energy + 1, MOST_ENERGY)
        return events


def _clear_bonuses(state: HeroState) -> None:
    for player in state.players:
        for slot, card in enumerate(player.field):
            if card and card.bonus:
                player.field[slot] = replace(card, bonus=0)
