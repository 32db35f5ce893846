"""What a card's text means. Matches store these values, so a field may be added but not changed."""

from typing import Annotated, Literal, get_args

import msgspec

MOST = 99
Amount = Annotated[int, msgspec.Meta(ge=0, le=MOST)]
Change = Annotated[int, msgspec.Meta(ge=-MOST, le=MOST)]

Keyword = Literal[
    "guard", "haste", "twin_strike", "shield", "stealth", "lethal", "drain", "breakthrough"
]
KEYWORDS: tuple[Keyword, ...] = get_args(Keyword)  # any list of keywords is in this order


class Value(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class Kind(Value, frozen=True):
    """Which creatures are meant. "Friendly" and "other" are seen from the card that says so."""

    heroes: bool = False  # "character" instead of "creature"
    other: bool = False
    side: Literal["friendly", "enemy"] | None = None
    damaged: bool | None = None
    tag: str | None = None
    without_tag: str | None = None
    most_attack: Amount | None = None
    least_attack: Amount | None = None
    keyword: Keyword | None = None


class Target(Value, frozen=True):
    how: Literal["this", "it", "own_hero", "enemy_hero", "chosen", "random", "all"]
    kind: Kind = Kind()  # for the last three


class Token(Value, frozen=True):
    """A creature that a text defines on the spot."""

    name: str
    attack: Amount
    life: Annotated[int, msgspec.Meta(ge=1, le=MOST)]
    keywords: tuple[Keyword, ...] = ()


class Damage(Value, frozen=True, tag="damage"):
    amount: Amount
    target: Target


class Heal(Value, frozen=True, tag="heal"):
    amount: Amount
    target: Target


class Give(Value, frozen=True, tag="give"):
    target: Target
    attack: Change = 0
    life: Change = 0
    keywords: tuple[Keyword, ...] = ()
    this_turn: bool = False


class Destroy(Value, frozen=True, tag="destroy"):
    target: Target


class Silence(Value, frozen=True, tag="silence"):
    target: Target


class Freeze(Value, frozen=True, tag="freeze"):
    target: Target


class ReturnToHand(Value, frozen=True, tag="return_to_hand"):
    target: Target


class TakeControl(Value, frozen=True, tag="take_control"):
    target: Target


class Draw(Value, frozen=True, tag="draw"):
    count: Amount
    who: Literal["you", "opponent", "each"] = "you"


class GainEnergy(Value, frozen=True, tag="gain_energy"):
    amount: Amount


class Summon(Value, frozen=True, tag="summon"):
    count: Amount
    creature: str | Token  # a card of the set, by its name


TargetedEffect = Damage | Heal | Give | Destroy | Silence | Freeze | ReturnToHand | TakeControl
Effect = TargetedEffect | Draw | GainEnergy | Summon

Trigger = Literal[
    "on_play",
    "on_death",
    "on_attack",
    "when_damaged",
    "turn_start",
    "turn_end",
    "you_play_card",
    "you_play_spell",
    "you_play_creature",
    "dies",
    "takes_damage",
    "is_healed",
    "is_summoned",
]


class Ability(Value, frozen=True):
    trigger: Trigger
    effects: tuple[Effect, ...]
    kind: Kind = Kind()  # who sets it off, for the last five triggers


class Aura(Value, frozen=True):
    other: bool = False
    tag: str | None = None
    attack: Change = 0
    keywords: tuple[Keyword, ...] = ()


class Text(Value, frozen=True):
    """The effects of a spell or a skill are one `on_play` ability."""

    keywords: tuple[Keyword, ...] = ()
    auras: tuple[Aura, ...] = ()
    abilities: tuple[Ability, ...] = ()
