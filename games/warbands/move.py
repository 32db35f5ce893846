"""One move while it is worked out: what has happened so far, and the abilities that wait."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from games.interface import Event, Json
from games.warbands import targets
from games.warbands.abilities import Ability, Trigger
from games.warbands.state import Character, Creature, State

EVENT_WORK = 20  # of an event or an effect. Checking an ability against something is 1.
MOST_TOLD = 400  # events of one move. The view still shows what came of the rest.

_OWN: dict[Trigger, Trigger] = {"takes_damage": "when_damaged", "dies": "on_death"}
_PLAYS = ("you_play_card", "you_play_spell", "you_play_creature")
_NOT_BY_ITSELF = (*_PLAYS, "is_summoned")


class Waiting(NamedTuple):
    source: Creature
    ability: Ability
    cause: Character | None = None  # who set it off


class Move:
    __slots__ = ("_noted", "events", "queue", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []
        self.queue: deque[Waiting] = deque()
        self._noted: list[tuple[Trigger, Character | None]] = []

    def tell(self, public: Json, owner: int | None = None, private: Json | None = None) -> None:
        self.state.work += EVENT_WORK
        if len(self.events) < MOST_TOLD:
            self.events.append(Event(public, owner, private))

    def note(self, trigger: Trigger, cause: Character | None = None) -> None:
        """Something happened that abilities may answer. `set_off` queues them."""
        self._noted.append((trigger, cause))

    def set_off(self) -> None:
        """Queue the answers to all that was noted since the last call, as it happened together."""
        if not self._noted:
            return
        noted, self._noted = self._noted, []
        for creature in self.state.creatures:
            for ability in creature.abilities:
                self.state.work += len(noted)
                for trigger, cause in noted:
                    if self._answers(creature, ability, trigger, cause):
                        self.queue.append(Waiting(creature, ability, cause))

    def set_off_own(self, trigger: Trigger, creatures: Collection[Creature]) -> None:
        for creature in creatures:
            for ability in creature.abilities:
                if ability.trigger == trigger:
                    self.queue.append(Waiting(creature, ability))

    def _answers(
        self, creature: Creature, ability: Ability, trigger: Trigger, cause: Character | None
    ) -> bool:
        if ability.trigger != trigger:
            return cause is creature and ability.trigger == _OWN.get(trigger)
        if cause is creature and trigger in _NOT_BY_ITSELF:
            return False
        if trigger in _PLAYS and creature.seat != self.state.turn:
            return False
        return cause is None or targets.fits(cause, ability.kind, creature.seat, creature)
