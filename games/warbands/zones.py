"""Cards on their way between decks, hands, fields and graveyards."""

from games.warbands import auras, damage
from games.warbands.cards import Card
from games.warbands.move import Move
from games.warbands.state import FIELD_SIZE, HAND_SIZE, Creature, Held, Player, State


def draw(move: Move, player: Player) -> None:
    if not player.deck:
        player.fatigue += 1
        move.tell({"type": "fatigue", "seat": player.seat, "amount": player.fatigue})
        damage.deal(move, player, player.fatigue)
        return
    card = player.deck.pop(0)
    if len(player.hand) >= HAND_SIZE:
        player.bury(card)
        move.tell({"type": "overdraw", "seat": player.seat, "name": card.name})
        return
    private = {"id": _into_hand(move.state, player, card), "name": card.name}
    move.tell({"type": "draw", "seat": player.seat}, player.seat, private)


def enter(move: Move, player: Player, card: Card) -> Creature:
    """The field must have room."""
    state = move.state
    keywords = frozenset(card.text.keywords)
    creature = Creature(state.new_id(), card, player.seat, state.turn_number, keywords)
    player.field.append(creature)
    auras.refresh(player)
    move.note("is_summoned", creature)
    return creature


def return_to_hand(move: Move, creature: Creature) -> None:
    player = move.state.players[creature.seat]
    if len(player.hand) >= HAND_SIZE:
        _bury(move, creature, "discard")
        return
    _leave(player, creature)
    creature.gone = True
    public = {"type": "return_to_hand", "seat": player.seat, **named(creature)}
    card_id = _into_hand(move.state, player, creature.card)
    player.returned = player.returned.intersection(held.id for held in player.hand) | {card_id}
    move.tell(public, player.seat, {"card": card_id})


def take_control(move: Move, player: Player, creature: Creature) -> None:
    if creature.seat == player.seat:
        return
    if len(player.field) >= FIELD_SIZE:
        _bury(move, creature, "discard")
        return
    _leave(move.state.players[creature.seat], creature)
    creature.seat, creature.came = player.seat, move.state.turn_number
    player.field.append(creature)
    auras.refresh(player)
    move.tell({"type": "take_control", "seat": player.seat, **named(creature)})


def remove_the_dead(move: Move) -> None:
    """Ends an effect or a fight. What it set off enters the queue before what the deaths do."""
    move.set_off()
    dead = [each for each in move.state.creatures if each.destroyed or each.life <= 0]
    for creature in dead:
        move.note("dies", creature)
    move.set_off()  # while they still have their places in the order
    for creature in dead:
        _bury(move, creature, "death")


def named(creature: Creature) -> dict[str, int | str]:
    return {"id": creature.id, "name": creature.card.name}


def _into_hand(state: State, player: Player, card: Card) -> int:
    player.hand.append(Held(state.new_id(), card))
    return player.hand[-1].id


def _leave(player: Player, creature: Creature) -> None:
    player.field = [other for other in player.field if other is not creature]
    auras.refresh(player)


def _bury(move: Move, creature: Creature, event: str) -> None:
    player = move.state.players[creature.seat]
    _leave(player, creature)
    creature.gone = True
    player.bury(creature.card)
    move.tell({"type": event, "seat": player.seat, **named(creature)})
