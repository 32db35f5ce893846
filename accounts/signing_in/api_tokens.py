"""Tokens for programs. They last until revoked, and only their hashes are stored."""

import hashlib
import secrets

from accounts.models import SignIn, User

PREFIX = "bc_"
MOST_PER_USER = 20


def create(user: User, name: str) -> tuple[SignIn, str]:
    token = PREFIX + secrets.token_urlsafe(32)
    stored = user.sign_ins.create(name=name, token_hash=digest(token), last_used_at=None)
    return stored, token


def digest(token: str) -> str:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
