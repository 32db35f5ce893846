from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.serializers import validated
from accounts.models import User
from accounts.refusals import Refusal


class UserIdField(serializers.IntegerField):
    def __init__(self) -> None:
        why = "Finds the player instead of the name, which may have changed."
        super().__init__(
            min_value=1,
            max_value=2**53,
            required=False,
            allow_null=True,
            write_only=True,
            help_text=why,
        )


class ById(serializers.Serializer[Any]):
    user_id = UserIdField()


def user_named(name: str) -> User:
    """For routes that take a name: in any letter case, or 404."""
    return _found(User.objects.named(name).first())


def user_meant(name: str, user_id: int | None) -> User:
    """For acting on somebody whom an open page shows, perhaps under a name that has since gone."""
    by_id = User.objects.filter(pk=user_id or 0, deleted=False)
    return _found((by_id if user_id else User.objects.holding(name)).first())


def user_in_route(request: Request, name: str) -> User:
    """For routes that take a name, and `ById` in their query."""
    return user_meant(name, validated(ById, request.query_params).get("user_id"))


def _found(user: User | None) -> User:
    if user is None:
        raise Refusal("not_found", _("There is no player with that name."))
    return user
