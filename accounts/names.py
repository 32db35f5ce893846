"""Which names are allowed, and which count as the same."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MIN_LENGTH = 2
MAX_LENGTH = 24
_PUNCTUATION = "_-."
# Letters and marks that draw nothing: fillers, the grapheme joiner and variation selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def tidy(name: str) -> str:
    """A name as it is shown: one Unicode form, nothing invisible, no space around it."""
    visible = "".join(c for c in _BLANKS.sub("", name) if unicodedata.category(c) != "Cf")
    return unicodedata.normalize("NFKC", visible).strip()


def key(name: str) -> str:
    """Names with the same key are the same name. A key is always safe to put in a query."""
    folded = unicodedata.normalize("NFKC", tidy(name).casefold())
    return re.sub("[\0\ud800-\udfff]", "\ufffd", folded)


def validate(name: str) -> None:
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        lengths = {"least": MIN_LENGTH, "most": MAX_LENGTH}
        raise ValidationError(_("A name has %(least)s to %(most)s characters.") % lengths)
    if any(c.isspace() for c in name):
        raise ValidationError(_("A name has no spaces. Try _ or - instead."))
    if not all(unicodedata.category(c)[0] in "LMN" or c in _PUNCTUATION for c in name):
        raise ValidationError(_("A name may hold letters, digits, _, - and . only."))
    if not name[0].isalnum():
        raise ValidationError(_("A name begins with a letter or a digit."))


def guest_name() -> str:
    return f"Guest-{secrets.randbelow(9_000_000) + 1_000_000}"
