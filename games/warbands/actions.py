"""What a player can do. A target is an id, and the heroes' ids are their seats."""

from games.interface import Action


class Mulligan(Action, tag="mulligan", frozen=True):
    cards: tuple[int, ...] = ()  # ascending


class PlayCard(Action, tag="play_card", frozen=True):
    card: int
    target: int | None = None


class Attack(Action, tag="attack", frozen=True):
    attacker: int
    target: int


class UseSkill(Action, tag="use_skill", frozen=True):
    skill: str
    target: int | None = None


class EndTurn(Action, tag="end_turn", frozen=True):
    pass


ACTIONS = (Mulligan, PlayCard, Attack, UseSkill, EndTurn)
