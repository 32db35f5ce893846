"""Seeded random sets and decks, which reach every value that the reader can give."""

from collections import Counter
from typing import get_args

from games.warbands import deck_rules
from games.warbands.abilities import (
    KEYWORDS,
    MOST,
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
    Kind,
    ReturnToHand,
    Silence,
    Summon,
    TakeControl,
    Target,
    Text,
    Token,
    Trigger,
)
from games.warbands.cards import Card, CardSet, Deck, Rules
from games.warbands.parts import picture_for

TAGS = ("Beast", "Undead", "Elf")
HEROES = ("Warden", "Witch")
# Names that are hard to read: they hold words of the language, numbers, signs and each other.
CREATURES = (
    "Wolf",
    "Wolf Cub",
    "Two Heads",
    "Dr. Boom",
    "Salt and Pepper",
    "Guard",
    "Imp (Elder)",
    "Spirit of Fire",
    "Harpy",
    "Owl's Eye",
    "Unit 7",
    "Fox",
)
TOKENS = ("Ooze", "Shade")
ON_THE_SPOT = ("Hyena", "Dwarf", "Zombie", "Shield Bearer", "Eye of the Storm", "Ant", "Boss")
AURA_KEYWORDS = tuple(word for word in KEYWORDS if word not in ("shield", "stealth"))
WATCHING = ("you_play_creature", "dies", "takes_damage", "is_healed", "is_summoned")


def random_set(chance):
    rules = Rules(chance.randint(5, 30), chance.randint(10, 20), chance.randint(2, 4))
    types = dict.fromkeys(CREATURES, "creature") | dict.fromkeys(TOKENS, "token")
    types |= {f"Spell {number}": "spell" for number in range(8)}
    # The creatures are for both heroes, so that each can fill a deck.
    cards = [
        random_card(chance, name, type_, chance.choice(("", *HEROES)) if type_ == "spell" else "")
        for name, type_ in types.items()
    ]
    cards += [
        random_card(chance, f"{hero or 'Any'} Skill", "skill", hero) for hero in (*HEROES, "")
    ]
    pictures = {card.name: picture_for(card) for card in cards}
    decks = {hero: deck_rules.fill(CardSet(rules, tuple(cards)), Deck(hero, {})) for hero in HEROES}
    return CardSet(rules, tuple(cards), pictures, decks)


def random_deck(card_set, chance):
    hero = chance.choice(card_set.heroes)
    names = [card.name for card in card_set.usable_by(hero)] * card_set.rules.copies
    return Deck(hero, dict(Counter(chance.sample(names, card_set.rules.deck_size))))


def random_card(chance, name, type_, hero=""):
    cost = chance.choice((0, 1, 1, 2, 2, 3, 4, chance.randint(0, 10)))
    text = _Texts(chance).text(is_creature=type_ in ("creature", "token"))
    if type_ in ("spell", "skill"):
        return Card(name, type_, cost, hero=hero, text=text)
    tags = tuple(tag for tag in TAGS if chance.random() < 0.35)
    return Card(name, type_, cost, chance.randint(0, 5), chance.randint(1, 6), hero, tags, text)


class _Texts:
    """Makes one card's text. It keeps the language's rules by itself, without asking the reader."""

    def __init__(self, chance):
        self.chance = chance
        self.has_chosen = False

    def text(self, is_creature):
        self.is_creature = is_creature
        if not is_creature:
            return Text(abilities=(self.ability("on_play"),))
        triggers = (*get_args(Trigger), "on_play", "on_play", "on_death")
        return Text(
            self.keywords(),
            tuple(self.aura() for _ in range(self.pick(0, 0, 0, 0, 0, 0, 1, 2))),
            tuple(self.ability(self.pick(*triggers)) for _ in range(self.pick(0, 1, 1, 1, 2))),
        )

    def pick(self, *choices):
        return self.chance.choice(choices)

    def rarely(self, *choices):
        return self.pick(*choices) if self.chance.random() < 0.2 else None

    def number(self):
        return (
            self.chance.randint(0, MOST)
            if self.chance.random() < 0.04
            else self.pick(0, 1, 1, 1, 2, 2, 3)
        )

    def change(self):
        return self.number() * self.pick(1, 1, 0, -1)

    def keywords(self, among=KEYWORDS):
        return tuple(word for word in among if self.chance.random() < 0.14)

    def aura(self):
        return Aura(
            self.pick(True, False), self.rarely(*TAGS), self.change(), self.keywords(AURA_KEYWORDS)
        )

    def kind(self, heroes, other=True):
        tag = self.rarely(*({name: tag} for name in ("tag", "without_tag") for tag in TAGS))
        having = self.rarely(
            {"most_attack": self.number()},
            {"least_attack": self.number()},
            {"keyword": self.pick(*KEYWORDS)},
        )
        return Kind(
            heroes=heroes and self.pick(True, False),
            other=other and bool(self.rarely(True)),
            side=self.pick(None, "friendly", "enemy"),
            damaged=self.rarely(True, False),
            **(tag or {}),
            **(having or {}),
        )

    def ability(self, trigger):
        self.trigger = trigger
        kind = (
            self.kind(heroes=trigger in ("takes_damage", "is_healed"))
            if trigger in WATCHING
            else Kind()
        )
        self.it = Target("it", kind) if trigger in WATCHING else None
        return Ability(trigger, tuple(self.effect() for _ in range(self.pick(1, 1, 2, 3))), kind)

    def effect(self):
        effect = self.pick(*get_args(Effect), Damage, Damage, Give)
        if effect in (Damage, Heal):
            return effect(self.number(), self.target(heroes=True))
        if effect in (Destroy, Silence, Freeze, ReturnToHand, TakeControl):
            return effect(self.target(heroes=False))
        if effect is Give:
            life = self.change()
            this_turn = not life and self.pick(True, False)
            return Give(self.target(heroes=False), self.change(), life, self.keywords(), this_turn)
        if effect is Draw:
            return Draw(self.number(), self.pick("you", "you", "opponent", "each"))
        if effect is GainEnergy:
            return GainEnergy(self.number())
        self.it = None
        token = Token(self.pick(*ON_THE_SPOT), self.number(), self.number() or 1, self.keywords())
        return Summon(self.number(), self.pick(token, self.pick(*CREATURES, *TOKENS)))

    def target(self, heroes):
        ways = ["random", "all"]
        if heroes:
            ways += ["own_hero", "enemy_hero"]
        if self.is_creature and self.trigger != "on_death":
            ways += ["this"]
        if self.trigger == "on_play" and not self.has_chosen:
            ways += ["chosen"] * 3
        if self.it and self.it.how != "this":
            is_hero = self.it.kind.heroes or self.it.how.endswith("hero")
            ways += ["it"] * 2 * (heroes or not is_hero)
        how = self.pick(*ways)
        if how == "it":
            return Target("it")
        self.has_chosen |= how == "chosen"
        has_kind = how in ("chosen", "random", "all")
        self.it = Target(
            how, self.kind(heroes, self.is_creature or not self.it) if has_kind else Kind()
        )
        return self.it
