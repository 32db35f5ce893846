"""English plurals of the names of cards and tags."""

import re

_IRREGULAR = {"mouse": "mice", "goose": "geese", "ox": "oxen", "child": "children", "man": "men"}
_IRREGULAR |= {word: word for word in ("sheep", "deer", "fish", "undead", "cyclops")}
_IRREGULAR |= {word: f"{word}s" for word in ("zombie", "pixie", "faerie", "genie", "magpie", "axe")}
_IRREGULAR |= {
    word: f"{word}es" for word in ("hero", "echo", "colossus", "walrus", "octopus", "mantis")
}
_IRREGULAR |= {
    word: word.removesuffix("e")[:-1] + "ves"
    for word in ("wolf", "werewolf", "elf", "dwarf", "thief", "leaf", "calf", "knife")
}
_IRREGULAR |= {f"{word}man": f"{word}men" for word in ("bow", "foot", "spear", "swords", "snow")}
_SINGULARS = {many: one for one, many in _IRREGULAR.items()}
# The word that takes the plural: "Cub" in "Wolf Cub", and "Spirit" in "Spirit of Fire".
_HEAD = re.compile(r"[^\W\d_]+(?= of )|[^\W\d_]+$", re.IGNORECASE)


def plural(name: str) -> str:
    return _HEAD.sub(lambda head: _cased(_plural(head[0].lower()), head[0]), name, count=1)


def singular(name: str) -> str:
    return _HEAD.sub(lambda head: _cased(_singular(head[0].lower()), head[0]), name, count=1)


def _plural(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if re.search("(ss|x|ch|sh)$", word):
        return f"{word}es"
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word if word.endswith("s") else f"{word}s"


def _singular(word: str) -> str:
    """Only a word that `_plural` makes is changed, so that the two undo each other."""
    if word in _SINGULARS:
        return _SINGULARS[word]
    if word.endswith(("ss", "us")):
        return word
    forms = (word.removesuffix("ies") + "y", word.removesuffix("es"), word.removesuffix("s"))
    regular = (form for form in forms if form and form != word and _plural(form) == word)
    return next(regular, word)


def _cased(word: str, model: str) -> str:
    """Keeps the capitals of the letters that did not change."""
    kept = (old if old.lower() == new else new for old, new in zip(model, word, strict=False))
    return "".join(kept) + word[len(model) :]
