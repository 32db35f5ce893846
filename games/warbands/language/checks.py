"""What the grammar cannot see: whether each target makes sense where it stands."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.interface import gettext_noop
from games.warbands.abilities import (
    Ability,
    Damage,
    Effect,
    Heal,
    Summon,
    Target,
    TargetedEffect,
    Text,
)
from games.warbands.language.errors import OutOfPlace
from games.warbands.messages import Message

_SET_OFF_BY_THIS = ("on_attack", "when_damaged")
_SET_OFF_BY_ANOTHER = ("you_play_creature", "dies", "takes_damage", "is_healed", "is_summoned")


def with_its(ability: Ability) -> Iterator[tuple[Effect, Target | None]]:
    """Each effect, with what "it" would stand for there."""
    it = None
    if ability.trigger in _SET_OFF_BY_THIS:
        it = Target("this")
    elif ability.trigger in _SET_OFF_BY_ANOTHER:
        it = Target("it", ability.kind)
    for effect in ability.effects:
        yield effect, it
        if isinstance(effect, Summon):
            it = None  # "it" would seem to be the new creature, which is no target
        elif isinstance(effect, TargetedEffect) and effect.target.how != "it":
            it = effect.target


def may_be_hero(target: Target) -> bool:
    return target.how in ("own_hero", "enemy_hero") or target.kind.heroes


def checked(text: Text, is_creature: bool) -> Text:
    """The text, with "this" for each "it" that means this. Raises OutOfPlace."""
    abilities = tuple(
        replace(
            ability,
            effects=tuple(
                _checked(effect, it, ability, is_creature) for effect, it in with_its(ability)
            ),
        )
        for ability in text.abilities
    )
    choices = sum(
        isinstance(effect, TargetedEffect) and effect.target.how == "chosen"
        for ability in abilities
        for effect in ability.effects
    )
    if choices > 1:
        reason = gettext_noop(
            'A card has only one target that the player chooses with "a" (or with no "to"). '
            'Write "it" for the same target again, or "a random".'
        )
        raise OutOfPlace(Message(reason))
    return replace(text, abilities=abilities)


def _checked(effect: Effect, it: Target | None, ability: Ability, is_creature: bool) -> Effect:
    if not isinstance(effect, TargetedEffect):
        return effect
    target = effect.target
    if target.how == "chosen" and ability.trigger != "on_play":
        reason = gettext_noop(
            'The player chooses a target with "a" (or with no "to") only in a spell, a skill or '
            '"On play". Write "a random" or "all".'
        )
        raise OutOfPlace(Message(reason))
    if target.how == "this" and not is_creature:
        reason = gettext_noop(
            '"this" and "gain" need a creature. Name a target, as in "give a creature".'
        )
        raise OutOfPlace(Message(reason))
    if target.how == "this" and ability.trigger == "on_death":
        reason = gettext_noop(
            '"this" and "gain" need a creature on the field, and "On death" it has left.'
        )
        raise OutOfPlace(Message(reason))
    if target.kind.other and it and not is_creature:
        reason = gettext_noop(
            '"other" means other than this creature, not other than an earlier target.'
        )
        raise OutOfPlace(Message(reason))
    if target.how == "it":
        if it is None:
            reason = gettext_noop(
                '"it" needs an earlier target, or a creature that set off the trigger. '
                'A summoned creature is neither: write "summon a 1/1 Wolf with Guard" instead.'
            )
            raise OutOfPlace(Message(reason))
        target = it
    if may_be_hero(target) and not isinstance(effect, Damage | Heal):
        reason = gettext_noop(
            'Only "deal" and "restore" can reach a hero, and this target may be one. '
            'Write "creature" or "enemy creature".'
        )
        raise OutOfPlace(Message(reason))
    return replace(effect, target=target) if target.how == "this" else effect
