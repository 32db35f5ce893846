"""The parts that a card's picture is put together from. static/art/warbands/parts.svg draws them.

Stored sets name these parts, so a part may be added or redrawn, but not renamed or removed.
"""

import re
import zlib
from collections.abc import Iterable, Mapping

from games.warbands.abilities import Summon, Token
from games.warbands.cards import Card, CardSet, Picture

# Each part's name comes with other words that suggest it.
CREATURES = {
    "wolf": "hound dog fox jackal hyena pack pup beast",
    "bear": "grizzly badger ape yeti",
    "cat": "kitten tiger panther lynx leopard",
    "lion": "sphinx manticore",
    "boar": "pig hog rhino mammoth tusker",
    "stag": "deer elk doe fawn horse",
    "ram": "goat sheep bull ox",
    "rat": "mouse squirrel mole",
    "hare": "rabbit bunny",
    "bat": "vampire",
    "serpent": "snake viper adder cobra eel worm leech hydra",
    "spider": "scorpion",
    "beetle": "ant wasp bee bug insect",
    "frog": "toad newt salamander lizard",
    "turtle": "tortoise crab snail",
    "whale": "fish shark dolphin",
    "squid": "octopus kraken",
    "owl": "",
    "bird": "hawk eagle falcon raven crow phoenix griffin",
    "heron": "crane goose swan duck stork",
    "knight": "soldier guard sentry squire paladin captain champion",
    "warrior": "raider berserker viking dwarf chief chieftain",
    "ogre": "troll orc brute",
    "mage": "wizard sorcerer apprentice adept scholar sage",
    "witch": "hag crone sorceress",
    "priest": "healer nurse monk acolyte cleric elder seer mystic",
    "rogue": "thief assassin spy bandit",
    "villager": "farmer merchant bard scout ranger hunter recruit",
    "skeleton": "bone skull zombie ghoul lich undead",
    "ghost": "wraith phantom spectre shade soul ancestor spirit",
    "wisp": "elemental sprite fairy",
    "imp": "demon devil goblin fiend",
    "dragon": "drake wyrm wyvern whelp",
    "egg": "nest",
    "tree": "oak treant willow",
    "sprout": "seed seedling sapling bean plant",
    "mushroom": "fungus spore toadstool",
    "golem": "giant colossus titan statue gargoyle",
    "robot": "automaton construct clockwork machine mech",
}
SIGNS = {
    "fireball": "fire flame blaze inferno meteor burn scorch damage",
    "lightning": "bolt storm thunder shock spark",
    "crystal": "ice frost gem shard freeze energy",
    "wave": "tide flood rain torrent return",
    "flower": "bloom blossom lily growth",
    "thorns": "thorn bramble vine root rose nettle",
    "book": "tome study lesson library draw",
    "scroll": "letter map paper pact",
    "potion": "elixir flask mend heal",
    "cauldron": "brew soup stew pot",
    "bomb": "blast powder explosion",
    "candle": "lantern torch wick",
    "sword": "blade strike duel destroy give",
    "shield": "wall armour ward barrier",
    "totem": "idol mask ritual",
    "eye": "vision gaze hex mind silence control",
    "orb": "planet globe portal",
    "claw": "paw bite maul summon",
}
BODIES = CREATURES | SIGNS
ELEMENTS = {
    "fire": "flame ember cinder ash blaze lava inferno burn pyromancer dragon",
    "forest": "wood grove moss thorn wild druid beast plant",
    "water": "sea river tide wave rain reef marsh",
    "ice": "frost snow winter glacier freeze",
    "storm": "thunder lightning wind sky cloud shaman",
    "mountain": "stone rock iron earth cave machine",
    "light": "sun dawn holy gold heal",
    "night": "shadow dark moon grave dusk undead stealth",
    "arcane": "rune magic spell mind scholar",
}
EMBLEMS = {
    "none": "",
    "flame": "fire ember burn damage",
    "leaf": "plant growth wild",
    "drop": "water blood drain",
    "snowflake": "frost ice freeze",
    "bolt": "lightning thunder haste energy",
    "sun": "dawn light",
    "moon": "night stealth silence",
    "star": "magic give",
    "heart": "heal",
    "skull": "death poison lethal destroy",
    "shield": "guard",
    "swords": "war twin breakthrough",
    "crown": "king queen lord chief control",
    "paw": "pack beast summon",
    "gear": "machine clockwork",
    "book": "scholar draw",
}
COLOURS = {
    "red": "crimson blood demon",
    "orange": "fire flame ember fox pyromancer",
    "gold": "golden sun dawn holy",
    "green": "moss thorn plant druid",
    "teal": "sea tide spirit shaman",
    "blue": "water storm thunder scholar",
    "ice": "frost snow winter freeze",
    "violet": "arcane shadow rune",
    "pink": "blossom rose fairy",
    "brown": "wood earth bear boar beast",
    "grey": "stone iron steel wolf machine",
    "white": "bone pale ghost undead",
    "black": "dark night raven ash",
}
PARTS = {"body": BODIES, "element": ELEMENTS, "emblem": EMBLEMS, "colours": COLOURS}


def picture_for(card: Card) -> Picture:
    """A picture that fits the card's words. The same card always gets the same one."""
    words = _words_of(card)
    is_creature = card.type in ("creature", "token")
    # A Fire Wolf is a wolf, but a creature called Wall may look like one.
    named = _words_in([card.name])
    body = (
        _suggested(CREATURES, words) or _suggested(SIGNS, named[:1])
        if is_creature
        else _suggested(SIGNS, named) or _suggested(CREATURES, named) or _suggested(SIGNS, words)
    )

    def any_of(names: Iterable[str]) -> str:
        choices = list(names)
        return choices[zlib.crc32(f"{choices[0]} {card.name}".encode()) % len(choices)]

    return Picture(
        body or any_of(CREATURES if is_creature else SIGNS),
        *(_suggested(names, words) or any_of(names) for names in (ELEMENTS, EMBLEMS, COLOURS)),
    )


def token_pictures(card_set: CardSet) -> dict[str, Picture]:
    """Pictures for the tokens that texts define on the spot, which have no `art` cell."""
    return {
        effect.creature.name: picture_for(Card(effect.creature.name, "token", 0, hero=card.hero))
        for card in card_set.cards
        for ability in card.text.abilities
        for effect in ability.effects
        if isinstance(effect, Summon) and isinstance(effect.creature, Token)
    }


def _words_of(card: Card) -> list[str]:
    """The most telling first."""
    effects = [
        str(effect.__struct_config__.tag)
        for ability in card.text.abilities
        for effect in ability.effects
    ]
    return _words_in([card.name, *card.tags, *card.text.keywords, *effects, card.hero])


def _words_in(phrases: Iterable[str]) -> list[str]:
    """Each phrase is read backwards, because its last word says what the thing is."""
    return [word for phrase in phrases for word in re.findall("[a-z]+", phrase.casefold())[::-1]]


def _suggested(parts: Mapping[str, str], words: Iterable[str]) -> str | None:
    for word in words:
        forms = {word, word.removesuffix("s")}
        for name in parts:
            if name in forms:
                return name
        for name, hints in parts.items():
            if not forms.isdisjoint(hints.split()):
                return name
    return None
