"""What a card's text is worth, in points. A point is about one attack or one life of a creature."""

from functools import lru_cache

from games.warbands.abilities import (
    Damage,
    Destroy,
    Draw,
    Effect,
    Freeze,
    GainEnergy,
    Give,
    Heal,
    Keyword,
    ReturnToHand,
    Silence,
    Summon,
    TakeControl,
    Target,
    Text,
    Token,
    Trigger,
)

CARD = 2.0  # in hand
HERO_LIFE = 0.4
MOST_FOR_A_TEXT = 10.0
# A keyword's points: outright, for each attack of its creature, and for each life.
OF_KEYWORDS: dict[Keyword, tuple[float, float, float]] = {
    "guard": (0.2, 0, 0.15),
    "haste": (0, 0, 0),
    "twin_strike": (0, 0.5, 0),
    "shield": (0.8, 0.5, 0),
    "stealth": (0.1, 0, 0),
    "lethal": (2, 0, 0.2),
    "drain": (0, 0.3, 0),
    "breakthrough": (0, 0.1, 0),
}
# How often an ability may be expected to happen while its creature lives.
TIMES: dict[Trigger, float] = {
    "on_play": 0,
    "on_death": 0.6,
    "on_attack": 1,
    "when_damaged": 0.8,
    "turn_start": 1,
    "turn_end": 1.4,
    "you_play_card": 1.5,
    "you_play_spell": 0.7,
    "you_play_creature": 0.8,
    "dies": 0.9,
    "takes_damage": 1,
    "is_healed": 0.4,
    "is_summoned": 0.8,
}


@lru_cache(maxsize=2048)
def of_text(text: Text) -> float:
    """What a creature's abilities and auras are still to do once it is on the field."""
    points = sum(0.7 * (aura.attack + len(aura.keywords)) for aura in text.auras)
    for ability in text.abilities:
        points += TIMES[ability.trigger] * sum(map(_of_effect, ability.effects))
    return max(-MOST_FOR_A_TEXT, min(points, MOST_FOR_A_TEXT))


def _of_effect(effect: Effect) -> float:
    match effect:
        case Draw(count, who):
            return CARD * count * {"you": 1, "opponent": -1, "each": 0}[who]
        case GainEnergy(amount):
            return 0.7 * amount
        case Summon(count, Token(_, attack, life)):
            return count * (attack + life)
        case Summon(count):
            return count * 3
        case Damage(amount, target):
            return -amount * _reach(target, unless_said=-1)
        case Heal(amount, target):
            return 0.6 * amount * _reach(target, unless_said=1)
        case Give(target, attack, life, keywords, this_turn):
            points = (attack + life + len(keywords)) * (0.4 if this_turn else 1)
            return points * _reach(target, unless_said=1 if points > 0 else -1)
        case _:
            harm = {Destroy: 5, TakeControl: 9, ReturnToHand: 3, Silence: 1, Freeze: 1}
            return -harm[type(effect)] * _reach(effect.target, unless_said=-1)


def _reach(target: Target, unless_said: int) -> float:
    """How many friendly creatures a target amounts to. Enemies count below zero."""
    match target.how:
        case "own_hero":
            return HERO_LIFE
        case "enemy_hero":
            return -HERO_LIFE
        case "this":
            return 1
        case "it":
            return unless_said
    side = {"friendly": 1, "enemy": -1, None: 0}[target.kind.side]
    return side * (1.5 if target.how == "all" else 0.8)
