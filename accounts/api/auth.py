"""The `auth/` routes."""

import logging
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Any

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import exceptions
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import lookalikes, names, sanctions
from accounts.api import cookies
from accounts.api.authentication import BearerAuthentication, signed_in_user
from accounts.api.permissions import OwnsAccount
from accounts.api.serializers import Credentials, Invited, RefreshBody, Registration, validated
from accounts.api.shapes import schema_of
from accounts.guards import admission, origins
from accounts.guards.callers import caller_of
from accounts.models import NAME_TAKEN, SanctionBody, SiteSettings, User, UserBody
from accounts.refusals import Refusal
from accounts.signals import announce_change, announce_name
from accounts.signing_in import sign_ins

logger = logging.getLogger(__name__)


class SignInBody(sign_ins.Tokens):
    user: UserBody
    sanctions: Annotated[list[SanctionBody], "Those that the user has not yet seen."]


class AuthView(APIView):
    # An expired access token that a client still sends must not stop it from signing in.
    authentication_classes: Any = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # These routes read and replace the cookie, so another site's page may not call them.
        if origins.is_foreign(request.headers.get("Origin"), request.get_host()):
            raise Refusal("foreign_origin")
        super().initial(request, *args, **kwargs)

    def get_authenticate_header(self, request: Request) -> str:
        return "Bearer"


class Register(AuthView):
    @extend_schema(request=Registration, responses={201: schema_of(SignInBody)})
    def post(self, request: Request) -> Response:
        fields = _account_fields(request)
        with name_may_be_taken():
            admission.use_invitation(fields.pop("invitation"))
            user = User.objects.create(**fields)
        logger.info("user=%s registered", user.username)
        return signed_in(request, sign_ins.begin(user), user, status=201)


class Guest(AuthView):
    @extend_schema(
        request=None,
        parameters=[OpenApiParameter("resume", bool, description="Keep a cookie's sign-in.")],
        responses={200: schema_of(SignInBody), 201: schema_of(SignInBody)},
    )
    def post(self, request: Request) -> Response:
        replaced = request.COOKIES.get(cookies.REFRESH_COOKIE)
        if replaced and request.query_params.get("resume") == "true":
            # The page may think itself signed out only because a host was out of order.
            with suppress(Refusal):
                return signed_in(request, *sign_ins.refresh(replaced))
        admission.admit_guest(caller_of(request))
        user, tokens = _new_guest()
        response = signed_in(request, tokens, user, status=201)
        if replaced:
            cookies.keep_earlier(response, replaced)
        return response


class Upgrade(AuthView):
    authentication_classes = (BearerAuthentication,)
    permission_classes = (OwnsAccount,)

    @extend_schema(request=Registration, responses=schema_of(SignInBody))
    def post(self, request: Request) -> Response:
        user = signed_in_user(request)
        if not user.guest:
            raise Refusal("not_a_guest")
        fields = _account_fields(request)
        # The guest's own sign-in is left alone, so that a match in progress keeps its socket.
        with name_may_be_taken():
            admission.use_invitation(fields.pop("invitation"))
            still_guest = User.objects.filter(pk=user.pk, guest=True)
            name = fields["username"]
            fields |= {"name_key": names.key(name), "skeleton": lookalikes.skeleton(name)}
            fields["unaccented_key"] = names.unaccented(name)
            if not still_guest.update(guest=False, former_name="", former_name_key=None, **fields):
                raise Refusal("not_a_guest")
            announce_change(user.pk)
            announce_name(user.pk)
        logger.info("user=%s registered, formerly %s", fields["username"], user.username)
        user.refresh_from_db()
        assert request.auth is not None
        return signed_in(request, sign_ins.tokens_for(request.auth), user)  # type: ignore[arg-type]


class Login(AuthView):
    @extend_schema(request=Credentials, responses=schema_of(SignInBody))
    def post(self, request: Request) -> Response:
        user = authenticate(request, **validated(Credentials, request.data))
        if user is None:
            raise exceptions.AuthenticationFailed(_("Wrong name or password."), "bad_credentials")
        sanctions.refuse_if_banned(user.pk)
        return signed_in(request, sign_ins.begin(user), user)


class Refresh(AuthView):
    @extend_schema(request=RefreshBody, responses=schema_of(SignInBody))
    def post(self, request: Request) -> Response:
        token = _refresh_token(request)
        from_cookie = token == request.COOKIES.get(cookies.REFRESH_COOKIE)
        try:
            return signed_in(request, *sign_ins.refresh(token))
        except Refusal as error:
            refusal = error
        if from_cookie and refusal.code != "banned":
            with suppress(Refusal):
                earlier = request.COOKIES.get(cookies.EARLIER_COOKIE, "")
                return signed_in(request, *sign_ins.refresh(earlier))
        response = self.handle_exception(refusal)
        # Any other refusal may be this host's fault, and a guest has no other way back in.
        if from_cookie and isinstance(refusal, sign_ins.ExpiredToken):
            cookies.forget(response)
        return response


class Logout(AuthView):
    @extend_schema(request=RefreshBody, responses={204: None})
    def post(self, request: Request) -> Response:
        token = _refresh_token(request)
        with suppress(Refusal):  # already out
            sign_ins.end(token)
        response = Response(status=204)
        cookies.forget(response)
        return response


def _new_guest() -> tuple[User, sign_ins.Tokens]:
    while True:
        with suppress(IntegrityError), transaction.atomic():  # the name may be in use
            user = User.objects.create(
                username=names.guest_name(), password=make_password(None), guest=True
            )
            return user, sign_ins.begin(user)


def _account_fields(request: Request) -> dict[str, Any]:
    if (site := SiteSettings.current()).members_only:
        admission.refuse_if_uninvited(site, validated(Invited, request.data)["invitation"])
    fields = validated(Registration, request.data)
    admission.admit_member(caller_of(request))
    return fields | {"password": make_password(fields["password"])}


@contextmanager
def name_may_be_taken() -> Iterator[None]:
    """Two people can pass validation with one name at once; the constraint picks one."""
    try:
        with transaction.atomic():
            yield
    except IntegrityError:
        raise exceptions.ValidationError({"username": [NAME_TAKEN]}) from None


def _refresh_token(request: Request) -> str:
    sent = validated(RefreshBody, request.data)["refresh"]
    return str(sent or request.COOKIES.get(cookies.REFRESH_COOKIE, ""))


def signed_in(request: Request, tokens: sign_ins.Tokens, user: User, status: int = 200) -> Response:
    caller = caller_of(request)
    browser = caller.browser or secrets.token_hex(16)
    if (user.last_address, user.last_browser) != (caller.address, browser):
        User.objects.filter(pk=user.pk).update(last_address=caller.address, last_browser=browser)
    body: SignInBody = {**tokens, "user": user.describe(), "sanctions": sanctions.unseen(user.pk)}
    response = Response(body, status)
    response["Cache-Control"] = "no-store"
    cookies.remember(response, tokens["refresh"], browser)
    return response
