"""Blocking others, hearing from moderators, and what the site allows."""

from typing import Any, TypedDict

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import blocks, friends
from accounts.api.authentication import signed_in_user
from accounts.api.lookup import ById, user_in_route
from accounts.api.permissions import OwnsAccount
from accounts.api.shapes import schema_of
from accounts.models import Block, SiteSettings, UserBody
from accounts.refusals import Refusal
from accounts.signals import announce_change


class Users(TypedDict):
    results: list[UserBody]


class SiteBody(serializers.Serializer[Any]):
    name = serializers.CharField()
    contact = serializers.CharField(allow_blank=True)
    members_only = serializers.BooleanField()
    registration = serializers.ChoiceField(
        SiteSettings.Registration.values, source="registration_in_force"
    )
    guests_may_play = serializers.BooleanField(source="admits_guests")
    games = serializers.ListField(child=serializers.CharField())
    announcement = serializers.CharField(source="current_announcement", allow_blank=True)
    sends_mail = serializers.SerializerMethodField()

    def get_sends_mail(self, site: SiteSettings) -> bool:
        return settings.CAN_SEND_MAIL


class BlockList(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(responses=schema_of(Users))
    def get(self, request: Request) -> Response:
        blocked = signed_in_user(request).blocks.select_related("blocked").order_by("pk")
        return Response(Users(results=[block.blocked.describe() for block in blocked]))


class BlockDetail(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(request=None, parameters=[ById], responses={204: None})
    def put(self, request: Request, username: str) -> Response:
        user, other = signed_in_user(request), user_in_route(request, username)
        if other == user:
            raise ValidationError({"username": [_("You cannot block yourself.")]})
        if user.blocks.exclude(blocked=other).count() >= blocks.MOST_PER_USER:
            limit = _("You can block %(most)s at most.") % {"most": blocks.MOST_PER_USER}
            raise ValidationError({"username": [limit]})
        with transaction.atomic():
            friends.end(user.pk, other.pk)
            Block.objects.get_or_create(blocker=user, blocked=other)
        announce_change(user.pk)  # it may change what their room offers
        return Response(status=204)

    @extend_schema(parameters=[ById], responses={204: None})
    def delete(self, request: Request, username: str) -> Response:
        user = signed_in_user(request)
        user.blocks.filter(blocked=user_in_route(request, username)).delete()
        announce_change(user.pk)
        return Response(status=204)


class SanctionSeen(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, sanction_id: int) -> Response:
        user = signed_in_user(request)
        if not user.sanctions.filter(pk=sanction_id).update(seen=True):
            raise Refusal("not_found", _("You have no sanction with that id."))
        announce_change(user.pk)  # their other tabs show it too
        return Response(status=204)


class Site(APIView):
    @extend_schema(responses=SiteBody)
    def get(self, request: Request) -> Response:
        return Response(SiteBody(SiteSettings.current()).data)
