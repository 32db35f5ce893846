"""A match laid out by hand, in which cards are called by name."""

from msgspec.structs import replace

from games.interface import CardSource, Entrant, Lineup
from games.position import Position
from games.warbands import deck_rules, zones
from games.warbands.actions import Attack, EndTurn, Mulligan, PlayCard, UseSkill
from games.warbands.cards import Deck
from games.warbands.game import Warbands
from games.warbands.move import Move
from games.warbands.state import Held
from tests.games.warbands.printing import card_set

GAME = Warbands()
SEED = bytes(range(32))


def creature(name, attack, life, text="", tags="", cost=1):
    return f"{name} | creature | {cost} | {attack} | {life} | | {tags} | {text}"


def spell(name, text, cost=1, kind="spell"):
    return f"{name} | {kind} | {cost} | | | | | {text}"


def lineup(cards, *decks):
    decks = decks or [deck_rules.fill(cards, Deck(cards.heroes[0], {}))] * 2
    entrants = [Entrant(deck.hero, deck=deck.cards) for deck in decks]
    return Lineup(entrants, {}, card_set=CardSource("test", 1, cards))


def dealt(cards, *decks, seed=SEED):
    return Position.deal(GAME, seed, GAME.setup(lineup(cards, *decks)))


class Table:
    """Seat 0 is on turn with 10 energy and an empty hand. Each deck holds only Pebbles."""

    def __init__(self, *lines, mine=(), theirs=(), seed=SEED):
        self.cards = card_set(creature("Pebble", 0, 1), *lines, copies=30)
        deck = Deck("Hero", {"Pebble": 30})
        self.position = dealt(self.cards, deck, deck, seed=seed)
        self.position = self.position.after(0, Mulligan()).after(1, Mulligan())
        self.state.cards = self.cards.by_name
        for player, names in zip(self.state.players, (mine, theirs), strict=True):
            player.hand, player.energy, player.energy_limit = [], 10, 10
            for name in names:
                zones.enter(Move(self.state), player, self.cards.by_name[name]).came = 0

    @property
    def state(self):
        return self.position.state

    def id(self, who):
        """Of the first creature of that name. A hero's id is given as it is."""
        if not isinstance(who, str):
            return who
        return next(each.id for each in self.state.creatures if each.card.name == who)

    def hold(self, name):
        self.state.mover.hand.append(Held(self.state.new_id(), self.cards.by_name[name]))
        return self.state.mover.hand[-1].id

    def do(self, action):
        self.position = self.position.after(self.state.turn, action)
        return self

    def play(self, name, target=None):
        return self.do(PlayCard(self.hold(name), self.id(target)))

    def attack(self, attacker, target):
        return self.do(Attack(self.id(attacker), self.id(target)))

    def use(self, skill, target=None):
        return self.do(UseSkill(skill, self.id(target)))

    def end(self, turns=1):
        for _ in range(turns):
            self.do(EndTurn())
        return self

    def targets(self, name):
        """Those that the prompt offers for a card, by name or as a hero's id."""
        twin = replace(self.position, state=self.state.copy())
        twin.state.mover.hand = [Held(999, self.cards.by_name[name])]
        plays = [a for a in twin.prompt(twin.turn) if isinstance(a, PlayCard)]
        names = {each.id: each.card.name for each in self.state.creatures}
        return [names.get(play.target, play.target) for play in plays]

    def player(self, seat):
        return self.position.view(seat)["players"][seat]

    def field(self, seat):
        return [f"{c['name']} {c['attack']}/{c['life']}" for c in self.player(seat)["field"]]

    def item(self, name):
        return next(c for seat in (0, 1) for c in self.player(seat)["field"] if c["name"] == name)

    @property
    def lives(self):
        return [self.player(seat)["life"] for seat in (0, 1)]

    def told(self, *types):
        """The latest move's events of these types, each as its type and its `name`."""
        events = self.position.events_for(0)
        return [(event["type"], event.get("name")) for event in events if event["type"] in types]

    @property
    def abilities(self):
        return [name for _, name in self.told("ability")]
