"""What each effect does."""

from collections.abc import Sequence

from games.warbands import auras, damage, targets, zones
from games.warbands.abilities import (
    Ability,
    Damage,
    Destroy,
    Draw,
    Freeze,
    GainEnergy,
    Give,
    Heal,
    ReturnToHand,
    Silence,
    Summon,
    TakeControl,
    Target,
    TargetedEffect,
    Text,
    Token,
)
from games.warbands.move import EVENT_WORK, Move
from games.warbands.state import (
    FIELD_SIZE,
    MOST_ENERGY,
    NO_KEYWORDS,
    Character,
    Creature,
    Player,
    SpotToken,
    State,
)
from games.warbands.view import field_item


def perform(
    move: Move,
    ability: Ability,
    player: Player,
    source: Creature | None,
    chosen: Character | None = None,
    cause: Character | None = None,
) -> None:
    """`player` controls the ability, and `source` is the creature that has it."""
    it = [cause] if cause else []
    for effect in ability.effects:
        if move.state.work >= move.state.work_limit:
            return
        move.state.work += EVENT_WORK
        if isinstance(effect, Draw):
            _draw(move, player, effect)
        elif isinstance(effect, GainEnergy):
            _gain_energy(move, player, effect.amount)
        elif isinstance(effect, Summon):
            _summon(move, player, effect)
        else:
            if effect.target.how != "it":
                it = _meant(move.state, effect.target, player, source, chosen)
            for target in it:
                if not (isinstance(target, Creature) and target.gone):
                    _affect(move, effect, player, target)
        zones.remove_the_dead(move)


def _meant(
    state: State, target: Target, player: Player, source: Creature | None, chosen: Character | None
) -> list[Character]:
    match target.how:
        case "this":
            return [source] if source else []
        case "chosen":
            return [chosen] if chosen else []
        case "own_hero":
            return [player]
        case "enemy_hero":
            return [state.players[1 - player.seat]]
    fitting = targets.all_of(state, target.kind, player.seat, source)
    if target.how == "all" or len(fitting) < 2:
        return fitting
    return [state.pick(fitting)]


def _affect(move: Move, effect: TargetedEffect, player: Player, target: Character) -> None:
    if isinstance(effect, Damage):
        damage.deal(move, target, effect.amount)
    elif isinstance(effect, Heal):
        damage.heal(move, target, effect.amount)
    elif isinstance(target, Creature):  # "it" may be a hero, whom the rest leave alone
        match effect:
            case Give():
                _give(move, target, effect)
            case Destroy():
                target.destroyed = True
            case Silence():
                _silence(move, target)
            case Freeze():
                target.frozen_in = move.state.turn_number
                move.tell({"type": "freeze", **zones.named(target)})
            case ReturnToHand():
                zones.return_to_hand(move, target)
            case TakeControl():
                zones.take_control(move, player, target)


def _give(move: Move, creature: Creature, gift: Give) -> None:
    creature.given_life += gift.life
    if gift.this_turn:
        creature.turn_attack += gift.attack
        creature.turn_keywords = creature.turn_keywords.union(gift.keywords)
    else:
        creature.given_attack += gift.attack
        creature.lasting_keywords = creature.lasting_keywords.union(gift.keywords)
    changes = {"attack": gift.attack, "life": gift.life, "keywords": list(gift.keywords)}
    after = {"this_turn": gift.this_turn, "creature": field_item(move.state, creature)}
    move.tell({"type": "give", **zones.named(creature), **changes, **after})


def _silence(move: Move, creature: Creature) -> None:
    creature.silenced = True
    creature.lasting_keywords = creature.turn_keywords = NO_KEYWORDS
    creature.given_attack = creature.turn_attack = creature.given_life = creature.frozen_in = 0
    creature.damage = min(creature.damage, creature.full_life - 1)
    auras.refresh(move.state.players[creature.seat])
    after = field_item(move.state, creature)
    move.tell({"type": "silence", **zones.named(creature), "creature": after})


def _draw(move: Move, player: Player, draw: Draw) -> None:
    opponent = move.state.players[1 - player.seat]
    drawers: dict[str, Sequence[Player]] = {
        "you": [player],
        "opponent": [opponent],
        "each": [player, opponent],
    }
    for drawer in drawers[draw.who]:
        for _ in range(draw.count):
            zones.draw(move, drawer)


def _gain_energy(move: Move, player: Player, amount: int) -> None:
    if amount := min(amount, MOST_ENERGY - player.energy):
        player.energy += amount
        gain = {"amount": amount, "energy": player.energy}
        move.tell({"type": "gain_energy", "seat": player.seat, **gain})


def _summon(move: Move, player: Player, summon: Summon) -> None:
    what = summon.creature
    card = (
        SpotToken(what.name, "token", 0, what.attack, what.life, text=Text(what.keywords))
        if isinstance(what, Token)
        else move.state.cards[what]
    )
    for _ in range(min(summon.count, FIELD_SIZE - len(player.field))):
        item = field_item(move.state, zones.enter(move, player, card))
        move.tell({"type": "summon", "seat": player.seat, "creature": item})
