"""Reads and writes the frames of the protocol."""

import re

import msgspec

from accounts.refusals import Refusal
from games.interface import Json

MAX_DEPTH = 8
_KEY = re.compile(r"[A-Za-z0-9_-]{1,64}")
_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder().decode


def read(text: str | None) -> Json:
    """A frame that has at least a `seq` to answer to."""
    if text is None:
        raise Refusal("bad_request", "Send JSON in text frames, not binary ones.")
    try:
        frame = _decode(text)
    except (msgspec.DecodeError, RecursionError):
        raise Refusal("bad_request", "That frame is not JSON.") from None
    if not isinstance(frame, dict) or type(frame.get("seq")) is not int:
        raise Refusal("bad_request", "A call is a JSON object with an integer `seq`.")
    return frame


def idempotency_key(frame: Json) -> str | None:
    key = frame.get("idempotency_key")
    if key is None or (isinstance(key, str) and _KEY.fullmatch(key)):
        return key
    raise Refusal("bad_request", "`idempotency_key` has 1 to 64 letters, digits, `_` or `-`.")


def check_depth(text: str, frame: Json) -> None:
    # Counting brackets is quick, and spares nearly every frame the walk.
    if text.count("[") + text.count("{") > MAX_DEPTH and _deeper_than(MAX_DEPTH, frame):
        raise Refusal("bad_request", f"A frame may be nested {MAX_DEPTH} deep at most.")


def _deeper_than(depth: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(depth - 1, item) for item in inner)


def encoded(part: object) -> msgspec.Raw:
    """Part of a frame, so that a fault in it shows before anything is sent."""
    return msgspec.Raw(_encode(part))


def reply(seq: int | None, returned: Json) -> str:
    return _encode({"seq": seq, "err": 0, "ret": returned}).decode()


def refusal(seq: int | None, refused: Refusal) -> str:
    reason: Json = {"code": refused.code, "message": refused.message, **refused.details}
    if refused.retry_after_ms:
        reason["retry_after_ms"] = refused.retry_after_ms
    return _encode({"seq": seq, "err": refused.status, "ret": reason}).decode()


def event(name: str, args: Json) -> str:
    return _encode({"e": name, "args": args}).decode()
