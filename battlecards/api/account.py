"""The routes that reach all of a person's data, across the apps."""

import logging
from collections.abc import AsyncIterator
from typing import Any

import msgspec
from django.db import transaction
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import closing, cookies
from accounts.api.account import confirmed
from accounts.authentication import signed_in_user
from accounts.errors import Refused
from accounts.permissions import OwnsAccount
from accounts.serializers import password_field, validated
from rooms.models import Line

logger = logging.getLogger(__name__)


class Farewell(serializers.Serializer[Any]):
    password = password_field(required=False, help_text="Guests have none.")


class DeleteAccount(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(request=Farewell, responses={204: None})
    def post(self, request: Request) -> Response:
        user = signed_in_user(request)
        password = validated(Farewell, request.data).get("password", "")
        if not user.guest:
            confirmed(request, password)
        if user.is_staff:
            raise Refused(403, "staff", "A staff account must lose its rights before it is deleted.")
        with transaction.atomic():
            Line.objects.filter(user=user).delete()
            closing.anonymise(user)
        logger.info("user=%s is what remains of a deleted account", user.username)
        response = Response(status=204)
        cookies.forget(response)
        return response
