"""JWTs that name a stored sign-in.

A refresh does not spend its token, so two tabs, or a phone that missed the answer, all stay in.
What ends tokens is the deletion of their sign-in.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, TypedDict

import jwt
from django.conf import settings
from django.utils import timezone
from rest_framework_simplejwt.tokens import AccessToken, RefreshToken, Token

from accounts import sanctions, sql
from accounts.models import SignIn, User
from accounts.refusals import Refusal
from accounts.signals import announce_change
from accounts.signing_in import api_tokens

MAX_TOKEN_LENGTH = 1000
_SIGN_IN_CLAIM = "sid"
_USE_RECORDED_EVERY = timedelta(minutes=1)


class Tokens(TypedDict):
    access: str
    refresh: str


class ExpiredToken(Refusal):
    """The one `bad_token` that is sure never to work again."""


def begin(user: User) -> Tokens:
    return tokens_for(SignIn.objects.create(user=user))


def refresh(raw: str) -> tuple[Tokens, User]:
    sign_in = of_refresh_token(raw)
    return tokens_for(sign_in), sign_in.user


def of_refresh_token(raw: str) -> SignIn:
    return _read(RefreshToken, raw)


def authenticate(raw: str) -> SignIn:
    """The sign-in of an access token or an API token. Refuses with `bad_token` or `banned`."""
    if raw.strip().startswith(api_tokens.PREFIX):
        return _use(token_hash=api_tokens.digest(raw.strip()))
    return _read(AccessToken, raw)


def claimed_by(raw: str) -> tuple[int, int] | None:
    """The sign-in and the user that a valid access token names, with no query."""
    with suppress(Refusal, ValueError):
        claims = _claims(AccessToken, raw)
        return int(claims["pk"]), int(claims["user_id"])
    return None


def authenticate_usual(claims: Sequence[tuple[int, int]]) -> list[SignIn | None]:
    """Many at once. None for one that is not plainly in order, which `authenticate` must judge.

    Nor is one in order whose user has a sanction that is in force, or that they have yet to see.
    """
    now = timezone.now()
    unsanctioned = """id {in} AND NOT EXISTS (
        SELECT 1 FROM accounts_sanction
        WHERE user_id = accounts_signin.user_id AND (NOT seen OR until > %s)
    )"""
    ids = [pk for pk, _ in claims]
    found = {
        (each.pk, each.user_id): each
        for each in sql.load(SignIn, unsanctioned, ids, sql.moment(now), related="user")
        if each.user.is_active and each.last_used_at and each.last_used_at >= _oldest_use()
    }
    if due := [each.pk for each in found.values() if _is_use_news(each, now)]:
        locked = "SELECT id FROM accounts_signin WHERE id {in} ORDER BY id {for_no_key_update}"
        used = f"UPDATE accounts_signin SET last_used_at = %s WHERE id IN ({locked})"
        sql.execute(used, sql.moment(now), due)
    return [found.get(claim) for claim in claims]


def end(raw_refresh: str) -> None:
    """A banned user can log out too."""
    for sign_in in SignIn.objects.filter(**_claims(RefreshToken, raw_refresh)):
        sign_in.delete()
        announce_change(sign_in.user_id)


def forget_expired() -> None:
    SignIn.objects.filter(last_used_at__lt=_oldest_use(), token_hash=None).delete()


def _oldest_use() -> datetime:
    return timezone.now() - settings.SIGN_IN_LIFETIME


def tokens_for(sign_in: SignIn) -> Tokens:
    token = RefreshToken()
    token["user_id"] = str(sign_in.user_id)
    token[_SIGN_IN_CLAIM] = sign_in.pk
    return {"access": str(token.access_token), "refresh": str(token)}


def _read(kind: type[Token], raw: str) -> SignIn:
    return _use(**_claims(kind, raw), last_used_at__gte=_oldest_use())


def _claims(kind: type[Token], raw: str) -> dict[str, Any]:
    if not raw or len(raw) > MAX_TOKEN_LENGTH:
        raise Refusal("bad_token")
    try:
        # Not simplejwt's own check, which refuses a token from a host whose clock is ahead.
        options = jwt.types.Options(verify_iat=False, require=["exp", "user_id", _SIGN_IN_CLAIM])
        claims = jwt.decode(raw.strip(), settings.SECRET_KEY, ["HS256"], options)
    except jwt.ExpiredSignatureError:
        raise ExpiredToken("bad_token") from None
    except (jwt.InvalidTokenError, UnicodeError):
        raise Refusal("bad_token") from None
    if claims.get("token_type") != kind.token_type:
        raise Refusal("bad_token")
    return {"pk": claims[_SIGN_IN_CLAIM], "user_id": claims["user_id"]}


def _is_use_news(sign_in: SignIn, now: datetime) -> bool:
    return sign_in.last_used_at is None or sign_in.last_used_at < now - _USE_RECORDED_EVERY


def _use(**which: object) -> SignIn:
    sign_in = SignIn.objects.select_related("user").filter(**which, user__is_active=True).first()
    if sign_in is None:
        raise Refusal("bad_token")
    sanctions.refuse_if_banned(sign_in.user_id)
    if _is_use_news(sign_in, timezone.now()):
        SignIn.objects.filter(pk=sign_in.pk).update(last_used_at=timezone.now())
    return sign_in
