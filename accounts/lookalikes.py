"""Names that could pass for somebody else's."""

import re
import unicodedata
from functools import cache

from accounts import names

_ALIKE_IN_ASCII = str.maketrans("01I|", "olll")
_LOOSELY_ALIKE = str.maketrans("35i", "esl")


def skeleton(name: str) -> str:
    """What a name looks like, whichever script it is written in. Accents tell names apart."""
    # Twice, since normalising changes how some letters look, and uncovers others.
    name = _with_twins(unicodedata.normalize("NFD", name))
    name = _with_twins(unicodedata.normalize("NFKD", name))
    return names.key(name.translate(_ALIKE_IN_ASCII)).replace("rn", "m")


def skeletons(name: str) -> set[str]:
    """Those of the names that a new one could pass for. Letter case tells no names apart."""
    # Not capitals in plain ASCII, where they would make every i an l.
    capitals = () if name.isascii() else (name.upper(), name.title())
    return set(map(skeleton, (name, name.lower(), *capitals)))


def is_reserved(name: str, staff: list[str]) -> bool:
    """The site's own names are guarded more widely than players'."""
    titles = "admin administrator mod moderator staff system support battlecards"
    roles = "guest player deleted bot easybot normalbot hardbot"
    taken = {_loose(word) for word in (*titles.split(), *roles.split(), *staff)}
    # Made-up names are a word, a dash and a number, which may be in hex.
    endings = (r"[\d_.-]+$", r"-[0-9a-fA-F]{6,}$")
    stems = [
        name,
        *(re.sub(end, "", form) for form in (name, names.plain(name)) for end in endings),
    ]
    return any(
        _loose(form) in taken for stem in stems for form in (stem, stem.lower(), stem.upper())
    )


def _loose(name: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFD", skeleton(name)) if c.isalnum())
    return letters.translate(_LOOSELY_ALIKE).replace("vv", "w")


def _with_twins(text: str) -> str:
    return "".join(c if c.isascii() else _twin(c) for c in text)


@cache
def _twin(letter: str) -> str:
    """The one that stands for all the characters that Unicode calls confusable with this."""
    # The table is large, so only a name that needs it loads it.
    from confusable_homoglyphs.confusables import confusables_data

    def twins_of(text: str) -> set[str]:
        # It puts a direction mark on each side of a right-to-left character.
        twins = confusables_data.get(text) or confusables_data.get(f"\u200e{text}\u200e", ())
        return {twin["c"].strip("\u200e") for twin in twins}

    # Each character names its prototype, which names all the others.
    near = twins_of(letter)
    family = {letter, *near, *(far for twin in near for far in twins_of(twin))}
    return min(family, key=lambda twin: (not (twin.isascii() and twin.isalnum()), twin))
