"""A spreadsheet runs a cell that begins with =, +, - or @. An apostrophe before it stops that."""

import re

# With # too, or a name such as #REF! would come back as an error.
_NEEDS_MARK = re.compile(r"'*[=+\-@#＝＋－＠]")


def escape(text: str) -> str:
    return f"'{text}" if _NEEDS_MARK.match(text) else text


def unescape(text: str) -> str:
    return text[1:] if text.startswith("'") and _NEEDS_MARK.match(text) else text
