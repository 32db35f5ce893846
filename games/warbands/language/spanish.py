"""The phrases of a card's text in Spanish.

A name's gender and plural are unknown, so nothing agrees with a name: it follows "copia de",
"ficha de" or "de tipo".
"""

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
from games.warbands.language.checks import may_be_hero, with_its

_KEYWORDS: dict[Keyword, str] = {
    "guard": "Guardia",
    "haste": "Prisa",
    "twin_strike": "Golpe doble",
    "shield": "Escudo",
    "stealth": "Sigilo",
    "lethal": "Letal",
    "drain": "Drenaje",
    "breakthrough": "Embestida",
}
_TRIGGERS = {
    "on_play": "Al jugarla:",
    "on_death": "Al morir:",
    "on_attack": "Al atacar:",
    "when_damaged": "Al recibir daño:",
    "turn_start": "Inicio del turno:",
    "turn_end": "Fin del turno:",
    "you_play_card": "Cuando juegues una carta:",
    "you_play_spell": "Cuando juegues un hechizo:",
    "you_play_creature": "Cuando juegues {}:",
    "dies": "Cada vez que muera {},",
    "takes_damage": "Cada vez que {} reciba daño,",
    "is_healed": "Cada vez que se cure {},",
    "is_summoned": "Cada vez que se invoque {},",
}
# "Tu rival roba una carta y roba otra" would not say who draws the second.
_DRAWS = {"you": "roba", "opponent": "haz que tu rival robe", "each": "haz que cada jugador robe"}
_VERBS = {
    Destroy: "destruye a",
    Silence: "silencia a",
    Freeze: "congela a",
    TakeControl: "toma el control de",
}
_COUNTS = ("cero", "una", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve")


@dataclass
class Spanish:
    names: Mapping[str, str]

    def keyword(self, keyword: Keyword) -> str:
        return _KEYWORDS[keyword]

    def aura(self, aura: Aura) -> str:
        kind = self._kind(Kind(tag=aura.tag), many=True)
        gifts = self._gifts(aura.attack, 0, aura.keywords)
        return f"Tus {'otras ' * aura.other}{kind} tienen {gifts}"

    def trigger(self, ability: Ability) -> str:
        return _TRIGGERS[ability.trigger].format(self._one(ability.kind))

    def effects(self, ability: Ability) -> str:
        *first, last = phrases = [self._effect(*pair) for pair in with_its(ability)]
        if len(first) == 1 and " y " not in " ".join(phrases):
            return _listed(phrases)
        return f"{', '.join(first)} y luego {last}" if first else last

    def _effect(self, effect: Effect, it: Target | None) -> str:
        match effect:
            case Draw(count, who):
                return f"{_DRAWS[who]} {_counted(count, 'carta')}"
            case GainEnergy(amount):
                return f"gana {amount} de energía"
            case Summon(count, creature):
                return f"invoca {self._summoned(count, creature)}"
        target = self._target(effect.target, it)
        to_target = f"a {target}".replace("a el héroe", "al héroe")
        match effect:
            case Damage(amount):
                return f"inflige {amount} de daño {to_target}"
            case Heal(amount):
                return f"restaura {amount} de vida {to_target}"
            case Give():
                gifts = self._gifts(effect.attack, effect.life, effect.keywords)
                return f"da {gifts} {to_target}{' durante este turno' * effect.this_turn}"
            case ReturnToHand():
                many = target.startswith(("todas", "esas"))
                hand = "las manos de sus dueños" if many else "la mano de su dueño"
                return f"devuelve {target} a {hand}"
        return f"{_VERBS[type(effect)]} {target}"

    def _summoned(self, count: int, creature: str | Token) -> str:
        if isinstance(creature, str):
            return f"{_counted(count, 'copia')} de {self._name(creature)}"
        name = self._name(creature.name)
        tokens = f"{_counted(count, 'ficha')} de {name} {creature.attack}/{creature.life}"
        keywords = [self.keyword(keyword) for keyword in creature.keywords]
        return f"{tokens} con {_listed(keywords)}" if keywords else tokens

    def _gifts(self, attack: int, life: int, keywords: Sequence[Keyword]) -> str:
        gifts = [self.keyword(keyword) for keyword in keywords]
        if life:
            gifts.insert(0, f"{attack:+}/{life:+}" if attack else f"{life:+} de vida")
        elif attack or not gifts:
            gifts.insert(0, f"{attack:+} de ataque")
        return _listed(gifts)

    def _target(self, target: Target, it: Target | None) -> str:
        kind = target.kind
        match target.how:
            case "this":
                return "esta criatura"
            case "it" if it and may_be_hero(it):
                return "esos personajes" if it.how == "all" else "ese personaje"
            case "it":
                return "esas criaturas" if it and it.how == "all" else "esa criatura"
            case "own_hero":
                return "tu héroe"
            case "enemy_hero":
                return "el héroe enemigo"
            case "all":
                every = "todos los" if kind.heroes else "todas las"
                return f"{every} {'demás ' * kind.other}{self._kind(kind, many=True)}"
        return self._one(kind, at_random=target.how == "random")

    def _one(self, kind: Kind, at_random: bool = False) -> str:
        articles = ("otro", "un") if kind.heroes else ("otra", "una")
        return f"{articles[not kind.other]} {self._kind(kind, many=False, at_random=at_random)}"

    def _kind(self, kind: Kind, many: bool, at_random: bool = False) -> str:
        ending = ("o" if kind.heroes else "a") + "s" * many
        words = [
            ("personaje" if kind.heroes else "criatura") + "s" * many,
            kind.side and ("aliad" if kind.side == "friendly" else "enemig") + ending,
            kind.damaged is not None and ("herid" if kind.damaged else "iles") + ending,
            kind.tag and f"de tipo {self._name(kind.tag)}",
            at_random and "al azar",
            kind.most_attack is not None and f"con {kind.most_attack} o menos de ataque",
            kind.least_attack is not None and f"con {kind.least_attack} o más de ataque",
            kind.keyword and f"con {self.keyword(kind.keyword)}",
            kind.without_tag and f"que no sea{'n' * many} de tipo {self._name(kind.without_tag)}",
        ]
        return " ".join(word for word in words if word)

    def _name(self, name: str) -> str:
        return self.names.get(name, name)


def _counted(count: int, noun: str) -> str:
    """For feminine nouns."""
    return f"{_COUNTS[count] if count < len(_COUNTS) else count} {noun}{'s' * (count != 1)}"


def _listed(items: Sequence[str]) -> str:
    *first, last = items
    joint = "e" if last.startswith("i") else "y"
    return f"{', '.join(first)} {joint} {last}" if first else last
