"""What people change about their own account."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import sanctions
from accounts.api import cookies
from accounts.api.auth import AuthView, SignInBody, signed_in
from accounts.api.authentication import signed_in_user
from accounts.api.permissions import OwnsAccount, OwnsRegisteredAccount
from accounts.api.serializers import account_field, check_new_password, password_field, validated
from accounts.api.shapes import schema_of
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.models import AVATARS, SiteSettings, User, UserBody
from accounts.refusals import Refusal
from accounts.signals import announce_change
from accounts.signing_in import resets, sign_ins


class NewAvatar(serializers.Serializer[Any]):
    avatar = serializers.ChoiceField(AVATARS)


class NewPassword(serializers.Serializer[Any]):
    password = password_field()
    new_password = password_field()


class NewEmail(serializers.Serializer[Any]):
    password = password_field()
    email = serializers.EmailField(max_length=254, allow_blank=True)


class ResetRequest(serializers.Serializer[Any]):
    account = account_field()


class ResetAnswer(serializers.Serializer[Any]):
    token = serializers.CharField(max_length=100)
    new_password = password_field()


class ChangeAvatar(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(request=NewAvatar, responses=schema_of(UserBody))
    def put(self, request: Request) -> Response:
        user = signed_in_user(request)
        user.avatar = validated(NewAvatar, request.data)["avatar"]
        user.save(update_fields=["avatar"])
        return Response(user.describe())


class ChangePassword(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(request=NewPassword, responses=schema_of(SignInBody))
    def post(self, request: Request) -> Response:
        fields = validated(NewPassword, request.data)
        return _with_new_password(
            request, confirmed(request, fields["password"]), fields["new_password"]
        )


class ChangeEmail(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(request=NewEmail, responses={204: None})
    def put(self, request: Request) -> Response:
        fields = validated(NewEmail, request.data)
        user = confirmed(request, fields["password"])
        user.email = fields["email"]
        user.save(update_fields=["email"])
        return Response(status=204)


class SignOutEverywhere(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        user = signed_in_user(request)
        user.sign_ins.all().delete()
        announce_change(user.pk)
        response = Response(status=204)
        cookies.forget(response)
        return response


class AskForReset(AuthView):
    @extend_schema(request=ResetRequest, responses={204: None})
    def post(self, request: Request) -> Response:
        """The answer is the same whether or not there is such an account."""
        account = validated(ResetRequest, request.data)["account"]
        site = SiteSettings.current()
        if not settings.CAN_SEND_MAIL:
            ask = _("This site sends no e-mail. For a link, ask %(contact)s")
            raise Refusal("no_mail", ask % {"contact": site.contact} if site.contact else None)
        limits.MAILS_PER_ADDRESS.spend(caller_of(request).address)
        resets.mail_links(account, site.name)
        return Response(status=204)


class Reset(AuthView):
    @extend_schema(request=ResetAnswer, responses=schema_of(SignInBody))
    def post(self, request: Request) -> Response:
        fields = validated(ResetAnswer, request.data)
        user = resets.owner_of(fields["token"])
        if user is None:
            raise serializers.ValidationError(
                {"token": [_("That link has been used, or has expired. Ask for a new one.")]}
            )
        sanctions.refuse_if_banned(user.pk)
        return _with_new_password(request, user, fields["new_password"])


def confirmed(request: Request, password: str) -> User:
    """The caller, once they have shown that it is not just their open laptop."""
    user = signed_in_user(request)
    with limits.counting_failures([(limits.PASSWORDS_PER_PLACE, user.pk)]) as attempt:
        attempt.failed = not user.check_password(password)
    if attempt.failed:
        raise serializers.ValidationError({"password": [_("That is not your password.")]})
    return user


def _with_new_password(request: Request, user: User, password: str) -> Response:
    check_new_password(password, user, "new_password")
    user.set_password(password)
    user.save(update_fields=["password"])
    return signed_in(request, sign_ins.begin(user), user)
