"""A match as it stands between two moves."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from games.interface import Result
from games.shuffle import shuffled
from games.warbands.abilities import Ability, Keyword
from games.warbands.cards import Card, Deck, Rules

HAND_SIZE = 10
FIELD_SIZE = 6
MOST_ENERGY = 10
GRAVEYARD_SIZE = 200  # more than two decks, so only a flood of tokens passes it
MOST_STEPS = 200  # actions and abilities in a turn
# In a turn. Only a set that is built to loop does so much: docs/games/warbands.md#loops.
MOST_WORK = 60_000
FIRST_CARD_ID = 2
NO_KEYWORDS: frozenset[Keyword] = frozenset()


class SpotToken(Card, frozen=True):
    """A token that a text defines on the spot. It may share its name with a card of the set."""


class Held(NamedTuple):
    """A card in a hand."""

    id: int
    card: Card


class Creature(msgspec.Struct):
    """Everything about it is public. Its fields never change in place, so a copy is shallow."""

    id: int
    card: Card
    seat: int  # of its controller
    came: int  # the turn in which it came to that seat's field
    lasting_keywords: frozenset[Keyword]  # printed or given, and not lost since
    damage: int = 0
    given_attack: int = 0
    given_life: int = 0
    turn_attack: int = 0
    turn_keywords: frozenset[Keyword] = NO_KEYWORDS
    aura_attack: int = 0
    aura_keywords: frozenset[Keyword] = NO_KEYWORDS
    attacks: int = 0  # in this turn
    frozen_in: int = 0  # a turn, or 0 if it is not frozen
    silenced: bool = False
    destroyed: bool = False
    gone: bool = False  # it has left the field

    @property
    def attack(self) -> int:
        return max(0, self.card.attack + self.given_attack + self.turn_attack + self.aura_attack)

    @property
    def full_life(self) -> int:
        return self.card.life + self.given_life

    @property
    def life(self) -> int:
        return self.card.life + self.given_life - self.damage

    @property
    def keywords(self) -> frozenset[Keyword]:
        return self.lasting_keywords | self.turn_keywords | self.aura_keywords

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return () if self.silenced else self.card.text.abilities

    def has(self, keyword: Keyword) -> bool:
        return (
            keyword in self.lasting_keywords
            or keyword in self.turn_keywords
            or keyword in self.aura_keywords
        )

    def lose(self, keyword: Keyword) -> None:
        """For Shield and Stealth, which no aura gives."""
        self.lasting_keywords -= {keyword}
        self.turn_keywords -= {keyword}

    def copy(self) -> "Creature":
        return msgspec.structs.replace(self)


class Player(msgspec.Struct):
    """A player, who is also their hero."""

    seat: int
    deck_list: Deck
    skills: tuple[Card, ...]
    full_life: int
    deck: list[Card]  # the top card first
    hand: list[Held] = []
    field: list[Creature] = []  # the oldest first
    graveyard: tuple[str, ...] = ()
    damage: int = 0
    energy: int = 0
    energy_limit: int = 0
    fatigue: int = 0
    used_skills: tuple[str, ...] = ()
    returned: frozenset[int] = frozenset()  # the ids of cards that came to its hand in plain sight

    @property
    def id(self) -> int:
        return self.seat

    @property
    def life(self) -> int:
        return self.full_life - self.damage

    def held(self, card_id: int) -> Held | None:
        return next((held for held in self.hand if held.id == card_id), None)

    def skill(self, name: str) -> Card | None:
        return next((skill for skill in self.skills if skill.name == name), None)

    def bury(self, card: Card) -> None:
        self.graveyard = (*self.graveyard[1 - GRAVEYARD_SIZE :], card.name)

    def copy(self) -> "Player":
        twin = msgspec.structs.replace(self)
        twin.deck, twin.hand = self.deck[:], self.hand[:]
        twin.field = [creature.copy() for creature in self.field]
        return twin


Character = Creature | Player


class SetVersion(msgspec.Struct, frozen=True):
    id: str
    version: int


class State(msgspec.Struct):
    seed: bytes
    card_set: SetVersion
    rules: Rules
    cards: Mapping[str, Card]  # by name. Only a summons looks one up.
    players: tuple[Player, Player]
    turn: int = 0
    turn_number: int = 0  # 0 during the mulligans
    next_id: int = FIRST_CARD_ID
    steps: int = 0  # actions and abilities in this turn
    work: int = 0  # in the whole match
    work_limit: int = MOST_WORK  # at which this turn is spent
    random_picks: int = 0
    result: Result | None = None

    @property
    def mover(self) -> Player:
        return self.players[self.turn]

    @property
    def is_turn_spent(self) -> bool:
        return self.steps >= MOST_STEPS or self.work >= self.work_limit

    @property
    def creatures(self) -> list[Creature]:
        """The moving player's first, and each side's oldest first."""
        return self.players[self.turn].field + self.players[1 - self.turn].field

    def character(self, character_id: int | None) -> Character | None:
        if character_id in (0, 1):
            return self.players[character_id]
        return next((each for each in self.creatures if each.id == character_id), None)

    def pick(self, characters: list[Character]) -> Character:
        """The only way in which chance reaches the board."""
        self.random_picks += 1
        return shuffled(characters, self.seed, f"random/{self.random_picks}")[0]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def copy(self) -> "State":
        first, second = self.players
        return msgspec.structs.replace(self, players=(first.copy(), second.copy()))


def name_of(character: Character | None) -> str | None:
    """Heroes have none in events."""
    return character.card.name if isinstance(character, Creature) else None
