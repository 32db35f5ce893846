"""Checks passwords, for the API and the admin alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from accounts import names
from accounts.guards import limits
from accounts.guards.callers import Caller, caller_of
from accounts.models import User
from accounts.refusals import Refusal


class LimitedBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        """`username` may be an e-mail address.

        Each account there pays for its own wrong guess. Otherwise anybody could give an account
        of theirs that address, and try its passwords on the others for nothing.
        """
        if username is None or password is None:
            return None
        caller = caller_of(request) if request else None
        users = User.objects.known_as(username)
        if not users:  # as slow and as limited as an account, so that neither tells who has one
            limits.spend(_charges(caller, names.key(username), None))
            make_password(password)
        fitting, refusal = [], None
        for user in users:
            try:
                with limits.counting_failures(_charges(caller, user.name_key, user)) as attempt:
                    attempt.failed = not user.check_password(password)
                if not attempt.failed:
                    fitting.append(user)
            except Refusal as error:  # it must not keep the others out
                refusal = error
        if len(fitting) > 1:
            raise Refusal("shared_address")
        if refusal and not fitting:
            raise refusal
        return fitting[0] if fitting else None


def _charges(caller: Caller | None, name: str, user: User | None) -> list[limits.Charge]:
    """Strangers' guesses never use up the allowance of the place where the owner last was."""
    if caller is None:
        return []
    if user and caller.browser and caller.browser == user.last_browser:
        return [(limits.PASSWORDS_PER_PLACE, (name, caller.browser))]
    charges: list[limits.Charge] = [
        (limits.PASSWORDS_PER_PLACE, (name, caller.address)),
        (limits.PASSWORDS_PER_ADDRESS, caller.address),
    ]
    if user is None or caller.address != user.last_address:
        charges.append((limits.PASSWORDS_PER_ACCOUNT, name))
    return charges
