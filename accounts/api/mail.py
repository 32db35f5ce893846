"""Notifications by mail. The token in a mail's link stands in for a sign-in."""

from typing import Any
from urllib.parse import quote

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.permissions import OwnsRegisteredAccount
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.guards.callers import caller_of
from accounts.mail import mailboxes
from accounts.refusals import Refusal


class MailChoices(serializers.Serializer[Any]):
    turns = serializers.BooleanField(required=False)
    deadlines = serializers.BooleanField(required=False)
    challenges = serializers.BooleanField(required=False)
    language = serializers.ChoiceField(mailboxes.LANGUAGES, required=False)


class Confirmation(serializers.Serializer[Any]):
    token = serializers.CharField(max_length=200)


class MailSettings(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(responses=schema_of(mailboxes.MailSettingsShape))
    def get(self, request: Request) -> Response:
        return Response(mailboxes.describe(signed_in_user(request)))

    @extend_schema(request=MailChoices, responses=schema_of(mailboxes.MailSettingsShape))
    def patch(self, request: Request) -> Response:
        mailboxes.choose(signed_in_user(request), validated(MailChoices, request.data))
        return self.get(request)


class AskForLink(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        mailboxes.ask_for_link(signed_in_user(request), caller_of(request).address)
        return Response(status=204)


class Confirm(APIView):
    authentication_classes = ()

    @extend_schema(request=Confirmation, responses={204: None})
    def post(self, request: Request) -> Response:
        if not mailboxes.confirm(validated(Confirmation, request.data)["token"]):
            stale = _("This link is incomplete or out of date. Your account's page sends new ones.")
            raise Refusal("not_found", stale)
        return Response(status=204)


class Unsubscribe(APIView):
    authentication_classes = ()

    @extend_schema(exclude=True)
    def get(self, request: Request, token: str) -> HttpResponse:
        """Some mail programs open this address in a browser. So do scanners, so it only asks."""
        return redirect(f"/mail/unsubscribe/#{quote(token)}")

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, token: str) -> Response:
        """One-click unsubscribe, as in RFC 8058. The body is ignored."""
        if not mailboxes.unsubscribe(token):
            stale = _("This link is incomplete, or its account no longer has that address.")
            raise Refusal("not_found", stale)
        return Response(status=204)
