"""How other games and everyday English say things, and the nearest that this language has.

These are only ever offered to the designer. None is applied without them.
"""

import re
from functools import cache

_THIS = r"(?:this(?: creature| minion| card| unit)?|it|~)"
_WHEN = r"(?:when(?:ever)?|after|on|upon)"
_STOP = r"\b ?[,:–—-]?"
_NOUN = r"(?:creature|minion|character)"
_COUNT = r"(\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
_WHOM = r"([^.,:\n]{1,60}?)"
_CLAUSE = r"(?:^|(?<=[:,] )|(?<=\band )|(?<=\bthen ))"
_CLAUSE_END = r"(?= and | then | ?[.,(\n]|$)"
_GIFT_END = rf"(?= this turn| until|{_CLAUSE_END})"
_CHANGE = r"[+-]\d+(?:/[+-]\d+| attack| life| health)"
_KEYWORDS = r"[a-z]+(?: strike| shield)?"

# A pattern and its replacement. The first that helps is taken, so phrases come before their words.
_REWORDINGS = {
    # Triggers
    rf"{_WHEN} (?:{_THIS} )?(?:is )?(?:played|summoned|cast|enters?(?: play| the \w+)?){_STOP}": (
        "On play:"
    ),
    rf"when you (?:play|cast|summon) {_THIS}{_STOP}": "On play:",
    rf"(?:battle ?cry|on play|al jugarla|fanfare|etb|deploy|play(?=:)){_STOP}": "On play:",
    rf"{_WHEN} (?:{_THIS} )?(?:is )?(?:dies|destroyed|killed|dying){_STOP}": "On death:",
    rf"(?:death ?rattle|on death|al morir|last (?:word|breath)s?|death(?=:)){_STOP}": "On death:",
    rf"{_WHEN} (?:{_THIS} )?attack(?:s|ing)?{_STOP}": "On attack:",
    rf"(?:enrage|frenzy|{_WHEN} (?:{_THIS} )?(?:is )?(?:damaged|hit|hurt|dealt damage)){_STOP}": (
        "When damaged:"
    ),
    rf"(?:at )?(?:the )?(?:start|beginning) of (?:your |the |each )*(?:turn|upkeep){_STOP}": (
        "Turn start:"
    ),
    rf"(?:upkeep|(?:each|every) turn){_STOP}": "Turn start:",
    r"(?:until|till) (?:the )?end of (?:the |your |this )?turn|until eot|for (?:this|one) turn": (
        "this turn"
    ),
    rf"(?:at )?(?:the )?end of (?:your |the |each )*turn{_STOP}": "Turn end:",
    r"is (?:destroyed|killed)": "dies",
    r"is (?:damaged|dealt damage)": "takes damage",
    r"enters(?: play| the \w+)?": "is summoned",
    # Effects
    rf"heals? {_WHOM} (?:for|by) {_COUNT}(?: life| health| hp)?": r"restore \2 life to \1",
    rf"(?:heals?|restore) {_COUNT}(?: life| health| hp| damage)?(?: (?:to|from|on)\b)": (
        r"restore \1 life to"
    ),
    rf"heals?(?: for)? {_COUNT}(?: life| health| hp| damage)?": r"restore \1 life",
    rf"(?:you )?gain {_COUNT} (?:life|health|hp|armou?r)": r"you gain \1 life",
    rf"(?:you )?(?:lose|take|pay) {_COUNT} (?:life|health|hp|damage)": r"you lose \1 life",
    rf"{_CLAUSE}{_WHOM} (?:loses?|takes?) {_COUNT} (?:life|health|hp|damage)": (
        r"deal \2 damage to \1"
    ),
    rf"^(your [^.,:\n]{{1,40}}?) (?:gets?|gains?)(?= \+\d+ attack{_CLAUSE_END})": r"\1 have",
    rf"{_CLAUSE}(?!you ){_WHOM} (?:gets?|gains?)(?= [+-]| {_KEYWORDS}\b)": r"give \1",
    rf"give ({_CHANGE}|{_KEYWORDS}) to {_WHOM}{_GIFT_END}": r"give \2 \1",
    rf"{_CLAUSE}({_CHANGE}) to {_WHOM}{_GIFT_END}": r"give \2 \1",
    rf"{_CLAUSE}({_CHANGE})": r"gain \1",
    r"([+-]\d+)/[+-]\d+ this turn": r"\1 attack this turn",
    r"^(?:all )?(other )?(?:friendly|allied) ([^.,:\n]{1,40}?) have": r"your \1\2 have",
    rf"^(?:all )?{_WHOM} you control (?:have|get)": r"your \1 have",
    r"^all (?:of )?your": "your",
    r"^your ([^.,:\n]{1,40}?) have": r"give your \1",
    r"(?<![/+\d-])\+?(\d+)/\+?(\d+)": r"+\1/+\2",
    r"(?:back )?to (?:(?:your|its|their|the) )?(?:(?:owner|opponent)'?s'? )?hands?": (
        "to its owner's hand"
    ),
    rf"bounce {_WHOM}{_CLAUSE_END}": r"return \1 to its owner's hand",
    r"(?:gain control of|mind control|steal)": "take control of",
    r"(?:both|all) players draw": "each player draws",
    r"(?:the )?(?:enemy|opponent) draws": "your opponent draws",
    r"you draw": "draw",
    r"(?:mana|energy) (?:crystals?|points?)": "energy",
    r"deals?|do(?:es)?|inflicts?": "deal",
    r"dmg|points? of damage": "damage",
    r"hp|hit points?|toughness|defen[cs]e": "life",
    r"atk|att|power|strength": "attack",
    r"kill|exile|banish|slay|sacrifice": "destroy",
    r"stun|tap": "freeze",
    r"create|spawn|make": "summon",
    r"grant|buff": "give",
    r"gets?": "gain",
    r"add(?= \d+ (?:mana|energy))": "gain",
    # Targets
    r"any target|anything|any character": "a character",
    r"(?:the |your |target |each )?(?:opponent(?:'s hero)?|(?:enemy|opposing) (?:hero|player)|face)"
    r"(?! controls|'s)": "the enemy hero",
    r"yourself|(?<=to )you": "your hero",
    r"itself|self|this (?:card|unit)|~": "this creature",
    rf"({_NOUN}s?) you control": r"friendly \1",
    rf"a ({_NOUN}) (?:(?:your|an) opponent controls|you don't control)": r"an enemy \1",
    rf"({_NOUN}s?) (?:(?:your|an) opponent controls|you don't control)": r"enemy \1",
    rf"an? ((?:\w+ )?(?:{_NOUN}|enemy)) at random": r"a random \1",
    r"(?:an? )?(?:target|any|one|chosen)(?= enemy| undamaged)": "an",
    r"(?:an? )?(?:target|any|one|chosen)": "a",
    r"all (?:of )?your": "your",
    rf"(?:each|every) enemy{_CLAUSE_END}": "all enemies",
    rf"(?:each|every) ((?:\w+ ){{0,2}}?{_NOUN})": r"all \1s",
    r"each|every": "all",
    r"everyone|everything": "all characters",
    r"allies": "friendly creatures",
    r"an ally": "a friendly creature",
    r"an allied": "a friendly",
    r"ally|allied": "friendly",
    r"opposing|hostile": "enemy",
    r"injured|wounded": "damaged",
    r"(?:monster|unit|follower)(s?)": r"creature\1",
    r"with (?:an )?(?:attack|power) (?:of )?(\d+) or (less|more)": r"with \1 or \2 attack",
    r"with (\d+) (?:attack|power) or (less|more)": r"with \1 or \2 attack",
    r"fewer|lower": "less",
    r"greater|higher": "more",
    # Keywords, also as a Spanish card shows them
    r"rush|quick|swift|prisa": "Haste",
    r"provoke|defender|blocker": "Guard",
    r"double (?:strike|attack)|golpe doble": "Twin Strike",
    r"barrier|bubble|escudo": "Shield",
    r"hexproof|shroud|elusive|hidden|sigilo": "Stealth",
    r"poison|venom(?:ous)?|deadly|death touch": "Lethal",
    r"lifelink|life steal|vampiric|drenaje": "Drain",
    r"embestida|overwhelm|pierc(?:e|ing)": "Breakthrough",
    # Signs
    r";": ".",
    r"&": "and",
    r"!": ".",
    # What is understood, but not in every place
    r"^(?:on play|battlecry): *(\w+)": r"\1",
    rf"an? (?!random)((?:\w+ ){{0,3}}?(?:{_NOUN}|enemy)|\w+)": r"a random \1",
    r"another (?!random)(\w+)": r"another random \1",
    rf"({_COUNT} damage)(?! to)": r"\1 to a random enemy",
    rf"({_COUNT} (?:life|health))(?! to)": r"\1 to your hero",
    rf"enemy(?! {_NOUN}| hero)": "enemy creature",
    r"enemies": "enemy creatures",
    r"character(s?)": r"creature\1",
}


@cache
def rewordings() -> list[tuple[re.Pattern[str], str]]:
    """Compiled on first use, since that takes a noticeable part of a process's start."""
    return [
        (re.compile(rf"(?:(?<!\w)|(?!\w))(?:{pattern})(?:(?!\w)|(?<!\w))", re.IGNORECASE), instead)
        for pattern, instead in _REWORDINGS.items()
    ]
