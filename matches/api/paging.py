"""The `next` and `previous` links of a keyset page."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime
from typing import Annotated, Any, Protocol, TypedDict

import msgspec
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from matches.keyset import Key

Id = Annotated[int, msgspec.Meta(ge=0, le=2**63 - 1)]


class Links(TypedDict):
    next: str | None
    previous: str | None


class ReadKeys(Protocol):
    def __call__(self, past: Key | None, count: int, *, up: bool) -> list[Key]: ...


def page(
    request: Request,
    query: dict[str, Any],
    sorted_by: Any,  # the type of a key's first part
    read_keys: ReadKeys,
) -> tuple[Links, list[int]]:
    """The page's links, and the ids of its rows in order."""
    up, past = _read_cursor(query["cursor"], sorted_by) if "cursor" in query else (False, None)
    size = query["page_size"]
    found = read_keys(past, size + 1, up=up)
    keys = found[:size]
    onward = _link(request, up, keys[-1]) if len(found) > size else None
    back = None
    if past:
        # From an empty page, the way back includes the row that led to it.
        back = _link(request, not up, keys[0] if keys else (past[0], past[1] + (1 if up else -1)))
    links: Links = {"next": back if up else onward, "previous": onward if up else back}
    return links, [pk for _, pk in sorted(keys, reverse=True)]


def _link(request: Request, up: bool, key: Key) -> str:
    cursor = urlsafe_b64encode(msgspec.json.encode([up, *key])).decode().rstrip("=")
    return replace_query_param(request.build_absolute_uri(), "cursor", cursor)


def _read_cursor(cursor: str, sorted_by: Any) -> tuple[bool, Key]:
    try:
        text = urlsafe_b64decode(cursor + "==")
        up, value, pk = msgspec.json.decode(text, type=tuple[bool, sorted_by, Id])
        return up, (value.astimezone(UTC) if isinstance(value, datetime) else value, pk)
    except (ValueError, OverflowError, msgspec.DecodeError):
        raise ValidationError({"cursor": ["Use a page's `next` or `previous` link."]}) from None
