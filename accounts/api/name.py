"""Changing one's own name."""

import logging
from datetime import datetime
from typing import Annotated, Any, TypedDict

from django.core.exceptions import ValidationError
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import names, renaming
from accounts.api.auth import name_may_be_taken
from accounts.api.authentication import signed_in_user
from accounts.api.permissions import OwnsRegisteredAccount
from accounts.api.serializers import name_field, validated
from accounts.api.shapes import schema_of
from accounts.models import User, UserBody

logger = logging.getLogger(__name__)


class NewName(serializers.Serializer[Any]):
    username = name_field()


class OwnNameShape(TypedDict):
    user: UserBody
    next_change_at: Annotated[datetime | None, "Null if the name can be changed now."]


class OwnName(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(responses=schema_of(OwnNameShape))
    def get(self, request: Request) -> Response:
        return _answer(signed_in_user(request))

    @extend_schema(request=NewName, responses=schema_of(OwnNameShape))
    def put(self, request: Request) -> Response:
        before = signed_in_user(request)
        name = names.tidy(validated(NewName, request.data)["username"])
        try:
            with name_may_be_taken():
                user = renaming.rename(before.pk, name)
        except ValidationError as error:
            raise serializers.ValidationError({"username": error.messages}) from None
        if user.username != before.username:
            logger.info("user=%s changed their name, formerly %s", user.username, before.username)
        return _answer(user)


def _answer(user: User) -> Response:
    return Response(OwnNameShape(user=user.describe(), next_change_at=renaming.next_change(user)))
