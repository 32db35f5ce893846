"""Positions for the bots to play: laid out by hand, or reached in seeded matches."""

from random import Random

from games.interface import CardSource, Entrant, Lineup
from games.position import Position
from games.warbands import zones
from games.warbands.game import Warbands
from games.warbands.move import Move
from games.warbands.state import Held
from tests.games.warbands.printing import card_set
from tests.games.warbands.random_sets import random_deck, random_set

GAME = Warbands()
CARDS = card_set(
    "Pup | creature | 1 | 1 | 1",
    "Wolf | creature | 2 | 3 | 2",
    "Bear | creature | 3 | 3 | 4",
    "Ox | creature | 4 | 4 | 4",
    "Giant | creature | 8 | 8 | 8",
    "Wall | creature | 2 | 0 | 4 | | | Guard.",
    "Knight | creature | 2 | 2 | 1 | | | Shield.",
    "Bomb | creature | 1 | 0 | 1 | | | On death: deal 5 damage to the enemy hero.",
    "Archer | creature | 2 | 0 | 1 | | | On play: deal 2 damage to the enemy hero.",
    "Wasp | creature | 2 | 0 | 1 | | | Turn end: deal 2 damage to the enemy hero.",
    "Captain | creature | 3 | 1 | 3 | | | Your other creatures have +1 attack.",
    "Spark | spell | 1 | | | | | Deal 2 damage to a character.",
    "Prick | spell | 1 | | | | | Deal 1 damage to a creature.",
    "Blast | spell | 6 | | | | | Deal 6 damage to the enemy hero.",
    "Surge | spell | 0 | | | | | Gain 2 energy.",
    "Recall | spell | 1 | | | | | Return a friendly creature to its owner's hand.",
    "Rush | spell | 1 | | | | | Give a creature Haste.",
    "Charm | spell | 3 | | | | | Take control of an enemy creature.",
    "Gift | spell | 1 | | | | | Your opponent draws two cards.",
    "Pact | spell | 0 | | | | | You lose 5 life.",
    "Echo | creature | 0 | 0 | 1 | | | On play: return this to its owner's hand.",
    "Storm | spell | 1 | | | | | Deal 1 damage to the enemy hero, deal 3 damage to a random enemy.",
    "Ghoul | creature | 1 | 1 | 1 | | | On death: summon Ghoul, deal 1 damage to all creatures.",
)


def dealt(cards, decks, seed=b"\0" * 32):
    entrants = [Entrant(deck.hero, deck=deck.cards) for deck in decks]
    setup = GAME.setup(Lineup(entrants, {}, card_set=CardSource("test", 1, cards)))
    return Position.deal(GAME, seed, setup)


def laid_out(hand="", field="", enemies="", energy=0, life=30, enemy_life=30, turn_number=5):
    """Seat 0 is on turn, and its creatures are ready. Cards are names between spaces."""
    position = dealt(CARDS, [*CARDS.starter_decks.values()] * 2)
    state = position.state
    state.cards = CARDS.by_name
    own, enemy = state.players
    own.hand = [Held(state.new_id(), CARDS.by_name[name]) for name in hand.split()]
    for player, names in ((own, field), (enemy, enemies)):
        for name in names.split():
            zones.enter(Move(state), player, CARDS.by_name[name])
    own.energy, own.damage, enemy.damage = energy, 30 - life, 30 - enemy_life
    state.turn_number = turn_number
    return position


def move_of(level, position, seed=0):
    return GAME.bot_move(position.sight(position.turn), level, Random(seed), lambda: True)


def after_turn(level, position, seed=0):
    began = position.turn_began
    while not position.result and position.turn_began == began:
        position = position.after(position.turn, move_of(level, position, seed))
    return position


def names_on_field(position, seat):
    return sorted(item["name"] for item in position.view(0)["players"][seat]["field"])


def random_match(seed, level=None):
    """Each position of a match with a random set. With no level, the moves are random too."""
    chance = Random(seed)
    cards = random_set(chance)
    position = dealt(cards, [random_deck(cards, chance) for _ in range(2)], chance.randbytes(32))
    while (seat := position.turn) is not None:
        yield position
        prompt = position.prompt(seat)
        action = move_of(level, position, chance.random()) if level else chance.choice(prompt)
        position = position.after(seat, action)
