"""How a room is found: by its code as people paste it, or by a public room's name."""

import re
import secrets
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from accounts import names
from accounts.refusals import Refusal

MAX_NAME_LENGTH = 40
MAX_PASTED_LENGTH = 500
# Never a leading zero, which a code sent as a JSON number would lose. Each kind has its own
# range, so that a new room need not ask which codes the offers have.
ROOM_CODES = range(100_000, 700_000)
OFFER_CODES = range(700_000, 1_000_000)
_IN_A_LINK = re.compile(r"/r/(\d{6})(?!\d)")
_ONLY_DIGITS = re.compile(r"[\W_]*((?:\d[\W_]*){6})")


class Address(NamedTuple):
    column: str
    value: str


def new_code(codes: range = ROOM_CODES) -> str:
    return str(secrets.choice(codes))


def by_code(pasted: str | int) -> Address:
    text = str(pasted)
    if len(text) > MAX_PASTED_LENGTH:
        message = _("A code or link has %(most)s characters at most.") % {"most": MAX_PASTED_LENGTH}
        raise Refusal("bad_request", message)
    found = _IN_A_LINK.search(text) or _ONLY_DIGITS.fullmatch(text)
    if not found or "\0" in text:
        raise Refusal("room_not_found", _("A room's code has six digits."))
    return Address("code", "".join(str(int(c)) for c in found[1] if c.isdecimal()))


def by_name(typed: str) -> Address:
    return Address("name_key", names.key(tidy_name(typed)))


def tidy_name(typed: str) -> str:
    name = " ".join(names.tidy(typed).split())
    if len(name) > MAX_NAME_LENGTH:
        message = _("A room's name has %(most)s characters at most.") % {"most": MAX_NAME_LENGTH}
        raise Refusal("bad_request", message)
    if any(unicodedata.category(c) == "Cc" for c in name):
        raise Refusal("bad_request", _("A room's name cannot hold control characters."))
    return name
