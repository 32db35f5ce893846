"""Names that could pass for the site's own."""

import re
import unicodedata
from functools import cache

from accounts import names

_ALIKE = str.maketrans("0135i", "olesl")


def skeleton(name: str) -> str:
    """What a name looks like, whichever script, accents and punctuation it is written with."""
    letters = (c for c in unicodedata.normalize("NFKD", names.tidy(name)) if c.isalnum())
    latin = "".join(c if c.isascii() else _latin_twin(c) for c in letters).casefold()
    return latin.translate(_ALIKE).replace("rn", "m").replace("vv", "w")


def is_reserved(name: str, staff: list[str]) -> bool:
    titles = "admin administrator mod moderator staff system support battlecards"
    roles = "guest player deleted bot easybot normalbot hardbot"
    taken = {skeleton(word) for word in (*titles.split(), *roles.split(), *staff)}
    # Made-up names are a word, a dash and a number, which may be in hex.
    stems = (name, re.sub(r"[\d_.-]+$", "", name), re.sub(r"-[0-9a-fA-F]{6,}$", "", name))
    return any(skeleton(stem) in taken for stem in stems)


@cache
def _latin_twin(letter: str) -> str:
    # Unicode's table of confusable characters. It is large, so only a name that needs it loads it.
    from confusable_homoglyphs.confusables import confusables_data

    for form in (letter, letter.lower(), letter.upper()):
        for twin in confusables_data.get(form, ()):
            if twin["c"].isascii() and twin["c"].isalnum():
                return str(twin["c"])
    return letter
