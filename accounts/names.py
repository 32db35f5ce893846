"""Which names are allowed, and which count as the same."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MIN_LENGTH = 2
MAX_LENGTH = 24
_PUNCTUATION = "_-."
# These draw nothing, but shape their neighbours in Persian, in Indian scripts and in emoji.
_SHAPERS = "\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"
_FILLERS = "\u034f\u115f\u1160\u17b4\u17b5\u3164\uffa0"
_ACCENTS = re.compile("[\u0300-\u036f]")
_SHAPER = re.compile(f"[{_SHAPERS}]")
_BLANK = re.compile(f"[{_SHAPERS}{_FILLERS}]")
# After a Latin letter, a space or nothing at all, a shaper has nothing to shape.
_IDLE_SHAPERS = re.compile(f"(^|[A-Za-z\u00c0-\u024f\\s_.-])[{_SHAPERS}]+")


def tidy(name: str) -> str:
    """A name as it is shown: as typed, less the space around it and what has no effect."""
    kept = "".join(c for c in name if _SHAPER.match(c) or not _is_invisible(c))
    return unicodedata.normalize("NFC", _IDLE_SHAPERS.sub(r"\1", kept)).strip()


def plain(name: str) -> str:
    """A name in one Unicode form, with nothing invisible and no space around it."""
    visible = "".join(c for c in name if not _is_invisible(c))
    return unicodedata.normalize("NFKC", visible).strip()


def key(name: str) -> str:
    """Names with the same key are the same name. A key is always safe to put in a query."""
    folded = unicodedata.normalize("NFKC", plain(name).casefold())
    return re.sub("[\0\ud800-\udfff]", "\ufffd", folded)


def unaccented(name: str) -> str:
    """A name's key without the accents of Latin, Greek and Cyrillic letters, for searching."""
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", key(name))))


def validate(shown: str) -> None:
    name = plain(shown)
    if len(name) < MIN_LENGTH or len(shown) > MAX_LENGTH:
        lengths = {"least": MIN_LENGTH, "most": MAX_LENGTH}
        raise ValidationError(_("A name has %(least)s to %(most)s characters.") % lengths)
    if any(c.isspace() for c in name):
        raise ValidationError(_("A name has no spaces. Try _ or - instead."))
    if not all(unicodedata.category(c)[0] in "LMN" or c in _PUNCTUATION for c in name):
        raise ValidationError(_("A name may hold letters, digits, _, - and . only."))
    if not name[0].isalnum():
        raise ValidationError(_("A name begins with a letter or a digit."))


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANK.match(character))


def guest_name() -> str:
    return f"Guest-{secrets.randbelow(9_000_000) + 1_000_000}"
