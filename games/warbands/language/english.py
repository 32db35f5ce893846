"""The phrases of a card's text in English. The reader reads each of them back."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.warbands.abilities import (
    Ability,
    Aura,
    Damage,
    Destroy,
    Draw,
    Effect,
    Freeze,
    GainEnergy,
    Give,
    Heal,
    Keyword,
    Kind,
    ReturnToHand,
    Silence,
    Summon,
    TakeControl,
    Target,
    Token,
)
from games.warbands.language.checks import with_its
from games.warbands.language.plurals import plural, singular
from games.warbands.language.vocabulary import KEYWORD_NAMES, UNITS

_TRIGGERS = {
    "on_play": "On play:",
    "on_death": "On death:",
    "on_attack": "On attack:",
    "when_damaged": "When damaged:",
    "turn_start": "Turn start:",
    "turn_end": "Turn end:",
    "you_play_card": "When you play a card:",
    "you_play_spell": "When you play a spell:",
    "you_play_creature": "When you play {}:",
    "dies": "Whenever {} dies,",
    "takes_damage": "Whenever {} takes damage,",
    "is_healed": "Whenever {} is healed,",
    "is_summoned": "Whenever {} is summoned,",
}
_DRAWS = {"you": "draw", "opponent": "your opponent draws", "each": "each player draws"}
_VERBS = {Destroy: "destroy", Silence: "silence", Freeze: "freeze", TakeControl: "take control of"}
_VOWEL_SOUND = re.compile(r"(?!uni[ct]|eu|one\b)[aeiou]|8|1[18]/", re.IGNORECASE)


@dataclass
class English:
    names: Mapping[str, str]

    def keyword(self, keyword: Keyword) -> str:
        return KEYWORD_NAMES[keyword]

    def aura(self, aura: Aura) -> str:
        kind = self._kind(Kind(tag=aura.tag), many=True)
        gifts = self._gifts(aura.attack, 0, aura.keywords)
        return f"Your {'other ' * aura.other}{kind} have {gifts}"

    def trigger(self, ability: Ability) -> str:
        return _TRIGGERS[ability.trigger].format(self._one(ability.kind))

    def effects(self, ability: Ability) -> str:
        *first, last = phrases = [self._effect(*pair) for pair in with_its(ability)]
        if len(first) == 1 and not re.search(" and | draws ", " ".join(phrases)):
            return " and ".join(phrases)
        return f"{', '.join(first)}, then {last}" if first else last

    def _effect(self, effect: Effect, it: Target | None) -> str:
        match effect:
            case Draw(count, who):
                return f"{_DRAWS[who]} {_counted(count, 'card', 'cards')}"
            case GainEnergy(amount):
                return f"gain {amount} energy"
            case Summon(count, creature):
                return f"summon {self._summoned(count, creature)}"
        target = self._target(effect.target, it)
        match effect:
            case Damage(amount):
                return f"deal {amount} damage to {target}"
            case Heal(amount):
                return f"restore {amount} life to {target}"
            case Give():
                verb = "gain" if effect.target.how == "this" else f"give {target}"
                gifts = self._gifts(effect.attack, effect.life, effect.keywords)
                return f"{verb} {gifts}{' this turn' * effect.this_turn}"
            case ReturnToHand():
                hand = "their owners' hands" if _is_many(effect.target, it) else "its owner's hand"
                return f"return {target} to {hand}"
        return f"{_VERBS[type(effect)]} {target}"

    def _summoned(self, count: int, creature: str | Token) -> str:
        if isinstance(creature, str):
            name = self._name(creature)
            return _counted(count, name, plural(name))
        name, numbers = self._name(creature.name), f"{creature.attack}/{creature.life}"
        # The reader knows a token only by this word, so it must lead back to the name.
        many = plural(name) if singular(plural(name)) == name else name
        tokens = _counted(count, f"{numbers} {name}", f"{numbers} {many}")
        keywords = [self.keyword(keyword) for keyword in creature.keywords]
        return f"{tokens} with {_listed(keywords)}" if keywords else tokens

    def _gifts(self, attack: int, life: int, keywords: Sequence[Keyword]) -> str:
        gifts = [self.keyword(keyword) for keyword in keywords]
        if life:
            gifts.insert(0, f"{attack:+}/{life:+}" if attack else f"{life:+} life")
        elif attack or not gifts:
            gifts.insert(0, f"{attack:+} attack")
        return _listed(gifts)

    def _target(self, target: Target, it: Target | None) -> str:
        match target.how:
            case "this":
                return "this creature"
            case "it":
                return "them" if _is_many(target, it) else "it"
            case "own_hero":
                return "your hero"
            case "enemy_hero":
                return "the enemy hero"
            case "all":
                return f"all {'other ' * target.kind.other}{self._kind(target.kind, many=True)}"
        return self._one(target.kind, "random " * (target.how == "random"))

    def _one(self, kind: Kind, before: str = "") -> str:
        phrase = before + self._kind(kind, many=False)
        return f"another {phrase}" if kind.other else with_article(phrase)

    def _kind(self, kind: Kind, many: bool) -> str:
        words = [
            kind.damaged is not None and ("damaged" if kind.damaged else "undamaged"),
            kind.side,
            kind.tag and self._name(kind.tag),
            kind.without_tag and f"non-{self._name(kind.without_tag)}",
            ("character" if kind.heroes else "creature") + "s" * many,
            kind.most_attack is not None and f"with {kind.most_attack} or less attack",
            kind.least_attack is not None and f"with {kind.least_attack} or more attack",
            kind.keyword and f"with {self.keyword(kind.keyword)}",
        ]
        return " ".join(word for word in words if word)

    def _name(self, name: str) -> str:
        return self.names.get(name, name)


def _is_many(target: Target, it: Target | None) -> bool:
    return (it if target.how == "it" and it else target).how == "all"


def with_article(phrase: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(phrase) else 'a'} {phrase}"


def _counted(count: int, one: str, many: str) -> str:
    if count == 1:
        return with_article(one)
    return f"{UNITS[count] if count < len(UNITS) else count} {many}"


def _listed(items: Sequence[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last
