"""Builds the value of each rule of the grammar, as the parser finishes the rule."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from lark import Token as Terminal
from lark import Transformer, v_args
from msgspec.structs import astuple, replace

from games.interface import gettext_noop
from games.warbands.abilities import (
    KEYWORDS,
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
    Trigger,
)
from games.warbands.language.errors import BadText
from games.warbands.messages import Message

A_CHARACTER = Target("chosen", Kind(heroes=True))
Field = tuple[str, Any]  # a field of a Kind or of Gifts, and its value
_QUALITIES: dict[str, Field] = {
    "other": ("other", True),
    "friendly": ("side", "friendly"),
    "enemy": ("side", "enemy"),
    "damaged": ("damaged", True),
    "undamaged": ("damaged", False),
}


class Enemy(Kind, frozen=True):
    """As in "an enemy", with no noun. It includes the hero only where a hero makes sense."""


def _settled(kind: Kind, *, may_be_hero: bool) -> Kind:
    return replace(Kind(*astuple(kind)), heroes=may_be_hero) if isinstance(kind, Enemy) else kind


def _aimed(target: Target, *, may_be_hero: bool) -> Target:
    return replace(target, kind=_settled(target.kind, may_be_hero=may_be_hero))


class Keywords(NamedTuple):
    """A sentence of keywords."""

    keywords: tuple[Keyword, ...]


class Untriggered(NamedTuple):
    """A sentence of effects with no trigger."""

    effects: tuple[Effect, ...]


class Gifts(NamedTuple):
    attack: int = 0
    life: int = 0
    keywords: tuple[Keyword, ...] = ()


Sentence = Keywords | Aura | Ability | Untriggered


def in_order(keywords: Iterable[str]) -> tuple[Keyword, ...]:
    return tuple(filter(set(keywords).__contains__, KEYWORDS))


def _rule(build: Callable[..., Any]) -> Callable[..., Any]:
    """A method that hands a rule's children to `build`."""
    return lambda _, *children: build(*children)


def _trigger(trigger: Trigger) -> Callable[..., Any]:
    return _rule(partial(Ability, trigger, ()))


def _of_characters(trigger: Trigger) -> Callable[..., Any]:
    return _rule(lambda kind: Ability(trigger, (), _settled(kind, may_be_hero=True)))


def _of_creatures(trigger: Trigger) -> Callable[..., Any]:
    """No hero is summoned, and a hero's death ends the match."""
    return _rule(lambda kind: Ability(trigger, (), replace(Kind(*astuple(kind)), heroes=False)))


def _on_character(effect: type[Damage | Heal]) -> Callable[..., Any]:
    return _rule(lambda n, whom: effect(n.value, _aimed(whom or A_CHARACTER, may_be_hero=True)))


def _on_creature(effect: Callable[[Target], Effect]) -> Callable[..., Any]:
    return _rule(lambda target: effect(_aimed(target, may_be_hero=False)))


def _field(name: str) -> Callable[..., Any]:
    return _rule(lambda *terminals: (name, terminals[-1].value))


def _friendly(kind: Kind, word: str) -> Kind:
    if kind.side == "enemy":
        raise BadText(
            Message(gettext_noop('"%(word)s" and "enemy" do not go together.'), word=word)
        )
    return replace(kind, side="friendly")


@v_args(inline=True)
class Builder(Transformer[Terminal, tuple[Sentence, ...]]):
    start = effects = _rule(lambda *parts: parts)
    untriggered = _rule(Untriggered)
    ability = _rule(lambda trigger, effects: replace(trigger, effects=effects))
    keywords = _rule(lambda *words: Keywords(in_order(word.value for word in words)))

    def aura(self, kind: Kind, gifts: Gifts) -> Aura:
        if kind != Kind(other=kind.other, tag=kind.tag):
            reason = gettext_noop(
                'Before "have" can come only "Your creatures", with "other" and a tag if you '
                'like, as in "Your other Beast creatures have +1 attack".'
            )
            raise BadText(Message(reason))
        if gifts.life:
            reason = gettext_noop('An aura ("have") cannot change life, only attack and keywords.')
            raise BadText(Message(reason))
        if {"shield", "stealth"} & set(gifts.keywords):
            reason = gettext_noop(
                'An aura ("have") cannot give Shield or Stealth. Use "give" instead.'
            )
            raise BadText(Message(reason))
        return Aura(kind.other, kind.tag, gifts.attack, gifts.keywords)

    on_play = _trigger("on_play")
    on_death = _trigger("on_death")
    on_attack = _trigger("on_attack")
    when_damaged = _trigger("when_damaged")
    turn_start = _trigger("turn_start")
    turn_end = _trigger("turn_end")
    you_play_card = _trigger("you_play_card")
    you_play_spell = _trigger("you_play_spell")
    takes_damage = _of_characters("takes_damage")
    is_healed = _of_characters("is_healed")
    dies = _of_creatures("dies")
    is_summoned = _of_creatures("is_summoned")

    def you_play_creature(self, kind: Kind) -> Ability:
        if kind.heroes:
            reason = gettext_noop(
                '"You play" takes a card, a spell or a creature, not a "character".'
            )
            raise BadText(Message(reason))
        return Ability("you_play_creature", (), kind)

    def you_summon(self, kind: Kind) -> Ability:
        return Ability("is_summoned", (), replace(_friendly(kind, "you summon"), heroes=False))

    damage = _on_character(Damage)
    heal = _on_character(Heal)
    you_gain = _rule(lambda amount: Heal(amount.value, Target("own_hero")))
    you_lose = _rule(lambda amount: Damage(amount.value, Target("own_hero")))
    destroy = _on_creature(Destroy)
    silence = _on_creature(Silence)
    freeze = _on_creature(Freeze)
    return_to_hand = _on_creature(ReturnToHand)
    take_control = _on_creature(TakeControl)
    draw = _rule(Draw)
    opponent_draws = _rule(partial(Draw, who="opponent"))
    each_draws = _rule(partial(Draw, who="each"))
    gain_energy = _rule(GainEnergy)
    count = _rule(lambda number=None: 1 if number is None else number.value)
    this_turn = _rule(lambda: True)

    def give(self, target: Target, gifts: Gifts, this_turn: bool | None) -> Give:
        if this_turn and gifts.life:
            reason = gettext_noop(
                '"this turn" cannot follow a change of life, only attack and keywords.'
            )
            raise BadText(Message(reason))
        return Give(_aimed(target, may_be_hero=False), *gifts, this_turn=bool(this_turn))

    def gain(self, gifts: Gifts, this_turn: bool | None) -> Give:
        give: Give = self.give(Target("this"), gifts, this_turn)
        return give

    def summon(self, count: int | None, creature: Terminal | Token) -> Summon:
        summoned = creature if isinstance(creature, Token) else creature.value
        return Summon(1 if count is None else count, summoned)

    def token(
        self, attack: Terminal, life: Terminal, name: Terminal, keywords: Keywords | None
    ) -> Token:
        if not life.value:
            lifeless = gettext_noop('"%(token)s" needs 1 life at least.')
            raise BadText(Message(lifeless, token=f"{attack.value}/0 {name.value}"))
        return Token(name.value, attack.value, life.value, keywords.keywords if keywords else ())

    plus = _rule(lambda number: number.value)
    minus = _rule(lambda number: -number.value)
    keyword_gift = _rule(lambda word: [("keyword", word.value)])
    both_gift = _rule(lambda attack, life: [("attack", attack), ("life", life)])
    attack_gift = _rule(lambda attack: [("attack", attack)])
    life_gift = _rule(lambda life: [("life", life)])

    def gifts(self, *gifts: list[Field]) -> Gifts:
        fields = [field for gift in gifts for field in gift]
        changes: dict[str, int] = {}
        for name, value in fields:
            if name in changes:
                twice = gettext_noop(
                    '"%(word)s" is changed twice at once. Write one number for it.'
                )
                raise BadText(Message(twice, word=name))
            if name != "keyword":
                changes[name] = value
        keywords = in_order(value for name, value in fields if name == "keyword")
        return Gifts(changes.get("attack", 0), changes.get("life", 0), keywords)

    this = _rule(partial(Target, "this"))
    it = _rule(partial(Target, "it"))
    own_hero = _rule(partial(Target, "own_hero"))
    enemy_hero = _rule(partial(Target, "enemy_hero"))
    chosen = _rule(partial(Target, "chosen"))
    random = _rule(partial(Target, "random"))
    every = _rule(partial(Target, "all"))
    yours = _rule(lambda kind: Target("all", _friendly(kind, "your")))
    another = _rule(lambda kind: replace(kind, other=True))
    another_random = _rule(lambda kind: Target("random", replace(kind, other=True)))

    noun = _rule(lambda word: ("heroes", word.value == "character"))
    quality = _rule(lambda word: _QUALITIES[word.value])
    tag = _field("tag")
    without_tag = _field("without_tag")
    most_attack = _field("most_attack")
    least_attack = _field("least_attack")
    keyword = _field("keyword")

    def kind(self, *parts: Field) -> Kind:
        fields = dict(parts)
        tags = fields.keys() & {"tag", "without_tag"}
        if len(fields) < len(parts) or len(tags) > 1:
            reason = gettext_noop(
                'A target takes only one of "friendly" and "enemy", one of "damaged" and '
                '"undamaged", and one tag.'
            )
            raise BadText(Message(reason))
        if "heroes" not in fields and not tags:
            if fields.get("side") != "enemy":
                reason = gettext_noop('A target lacks its last word: "creature" or "character".')
                raise BadText(Message(reason))
            return Enemy(heroes=True, **fields)
        return Kind(**fields)
