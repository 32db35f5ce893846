"""When a skill may be used, and using it. The prompt and the refusals share these checks."""

from collections.abc import Iterator

from games.elemental.state import SEATS, SLOTS
from games.heroes.actions import Target, UseSkill
from games.heroes.effects import Reveal, card_at
from games.heroes.hero import Skill
from games.heroes.state import HeroState
from games.heroes.targets import NEEDS_TARGET
from games.interface import Event, gettext_noop

_TARGETS = [[Target(seat, position) for position in range(SLOTS)] for seat in range(SEATS)]


def legal_uses(state: HeroState) -> list[UseSkill]:
    """Those of the seat on turn."""
    return [
        UseSkill(skill.name, target)
        for skill in state.casters[state.turn].hero.skills
        if not _unavailable(state, skill)
        for target in _matching_targets(state, skill)
        if not _obstacle(state, skill, target)
    ]


def objection(state: HeroState, action: UseSkill) -> str | None:
    """Why the seat on turn may not do this."""
    skill = state.casters[state.turn].hero.skill(action.skill)
    if not skill:
        return gettext_noop("You have no such skill.")
    return (
        _unavailable(state, skill)
        or _bad_target(state, skill, action.target)
        or _obstacle(state, skill, action.target)
    )


def why_unusable(state: HeroState, skill: Skill) -> str | None:
    """Why the prompt of the seat on turn has no use of this skill, if it has none."""
    if unavailable := _unavailable(state, skill):
        return unavailable
    reason: str | None = gettext_noop("There is no card that this skill can target.")
    for target in _matching_targets(state, skill):
        if not (reason := _obstacle(state, skill, target)):
            break
    return reason


def use(state: HeroState, action: UseSkill) -> list[Event]:
    seat, target = state.turn, action.target
    caster = state.casters[seat]
    skill = caster.hero.skill(action.skill)
    assert skill
    caster.energy -= skill.cost
    state.used_this_turn += (skill.name,)
    if skill.per_match is not None:
        caster.spent += (skill.name,)
    used = {
        "type": "use_skill",
        "seat": seat,
        "skill": skill.name,
        "title": skill.title,
        "target": target and {"seat": target.seat, "position": target.position},
    }
    events = [Event(used)]
    if skill.target.elements is not None:  # the card must be seen to match
        events += Reveal().happen(state, seat, target)
    for effect in skill.effects:
        events += effect.happen(state, seat, target)
    return events


def _unavailable(state: HeroState, skill: Skill) -> str | None:
    caster, used = state.casters[state.turn], state.used_this_turn
    if caster.uses_left(skill) == 0:
        return gettext_noop("That skill is used up for this match.")
    if used and (used[0] != skill.name or len(used) >= skill.per_turn):
        return gettext_noop("You have already used a skill this turn.")
    if caster.energy < skill.cost:
        return gettext_noop("You do not have enough energy for that skill.")
    return None


def _matching_targets(state: HeroState, skill: Skill) -> Iterator[Target | None]:
    rule = skill.target
    if not rule.required:
        yield None
    for seat, player in enumerate(state.players):
        is_own = seat == state.turn
        if rule.own if is_own else rule.enemy:
            for target, card in zip(_TARGETS[seat], player.field, strict=True):
                if card and not rule.objection(card, is_own=is_own):
                    yield target


def _bad_target(state: HeroState, skill: Skill, target: Target | None) -> str | None:
    rule = skill.target
    if target is None:
        return NEEDS_TARGET if rule.required else None
    if not (rule.own or rule.enemy):
        return gettext_noop("That skill takes no target.")
    on_table = 0 <= target.seat < SEATS and 0 <= target.position < SLOTS
    card = card_at(state, target) if on_table else None
    if not card:
        return gettext_noop("There is no card there to target.")
    return rule.objection(card, is_own=target.seat == state.turn)


def _obstacle(state: HeroState, skill: Skill, target: Target | None) -> str | None:
    for effect in skill.effects:
        if obstacle := effect.obstacle(state, state.turn, target):
            return obstacle
    return None if state.rules.is_version_1 else _why_useless(state, skill, target)


def _why_useless(state: HeroState, skill: Skill, target: Target | None) -> str | None:
    """One effect that does something is enough. The last is the one that the skill is for."""
    reason = None
    for effect in skill.effects:
        if not (reason := effect.why_useless(state, state.turn, target)):
            break
    return reason
