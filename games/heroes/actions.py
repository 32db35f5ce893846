"""The one action that Heroes adds."""

import msgspec

from games.interface import Action


class Target(msgspec.Struct, frozen=True):
    seat: int
    position: int


class UseSkill(Action, tag="use_skill", frozen=True):
    skill: str
    target: Target | None = None
