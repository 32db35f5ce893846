"""Checks passwords, for the API and the admin alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import names
from accounts.guards import limits
from accounts.guards.callers import Caller, caller_of
from accounts.models import User


class LimitedBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        charges = _charges(caller_of(request), username or "") if request else []
        with limits.counting_failures(charges) as attempt:
            user = super().authenticate(request, username, password, **kwargs)
            attempt.failed = user is None
        return user


def _charges(caller: Caller, username: str) -> list[limits.Charge]:
    """Strangers' guesses never use up the allowance of the place where the owner last was."""
    name, user = names.key(username), User.objects.holding(username).first()
    if user and caller.browser and caller.browser == user.last_browser:
        return [(limits.PASSWORDS_PER_PLACE, (name, caller.browser))]
    charges: list[limits.Charge] = [
        (limits.PASSWORDS_PER_PLACE, (name, caller.address)),
        (limits.PASSWORDS_PER_ADDRESS, caller.address),
    ]
    if user is None or caller.address != user.last_address:
        charges.append((limits.PASSWORDS_PER_ACCOUNT, name))
    return charges
