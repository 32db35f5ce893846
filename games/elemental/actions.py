"""What a player can do with a turn."""

from games.interface import Action


class PlaceCard(Action, tag="place_card", frozen=True):
    card_index: int
    position: int


class Fuse(Action, tag="fuse", frozen=True):
    index1: int
    index2: int


class Attack(Action, tag="attack", frozen=True):
    attacker_index: int
    target_index: int | None = None


class Discard(Action, tag="discard", frozen=True):
    position: int


class EndTurn(Action, tag="end_turn", frozen=True):
    pass
