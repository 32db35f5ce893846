from typing import Any

from django.utils.translation import gettext as _
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request

from accounts.api.authentication import signed_in_user
from accounts.models import SignIn
from accounts.refusals import Refusal


class OwnsAccount(IsAuthenticated):
    """The person, and not a program that holds one of their API tokens."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if isinstance(request.auth, SignIn) and request.auth.token_hash:
            raise Refusal("token_not_allowed")
        return super().has_permission(request, view)


class OwnsRegisteredAccount(OwnsAccount):
    def has_permission(self, request: Request, view: Any) -> bool:
        if not super().has_permission(request, view):
            return False
        if signed_in_user(request).guest:
            raise Refusal("registered_only", _("Create an account first."))
        return True
