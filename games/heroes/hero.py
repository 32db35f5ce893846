"""What a hero and a skill are. Those of the game are in `roster`."""

from dataclasses import dataclass

from games.heroes.effects import Effect
from games.heroes.targets import TargetRule
from games.interface import Json


@dataclass(frozen=True, kw_only=True)
class Skill:
    name: str
    title: str
    text: str
    cost: int
    target: TargetRule
    effects: tuple[Effect, ...]
    per_turn: int = 1  # a player uses one skill a turn, up to this many times
    per_match: int | None = None

    def describe(self) -> Json:
        return {"name": self.name, "title": self.title, "text": self.text, "cost": self.cost}


@dataclass(frozen=True, kw_only=True)
class Hero:
    name: str
    title: str
    text: str
    skills: tuple[Skill, ...]

    def skill(self, name: str) -> Skill | None:
        for skill in self.skills:
            if skill.name == name:
                return skill
        return None

    def describe(self) -> Json:
        skills = [skill.describe() for skill in self.skills]
        return {"name": self.name, "title": self.title, "text": self.text, "skills": skills}


NO_HERO = Hero(name="", title="", text="", skills=())  # for a level's player who has none
