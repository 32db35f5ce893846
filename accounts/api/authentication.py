from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts.models import SignIn, User
from accounts.refusals import Refusal
from accounts.signing_in import sign_ins


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, SignIn] | None:
        if (token := bearer_token(request)) is None:
            return None
        try:
            sign_in = sign_ins.authenticate(token)
        except Refusal as refusal:  # DRF adds `WWW-Authenticate` to its own type only
            raise AuthenticationFailed(refusal.message, refusal.code) from None
        return sign_in.user, sign_in

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


def bearer_token(request: HttpRequest) -> str | None:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    return token if scheme.lower() == "bearer" else None


def signed_in_user(request: Request) -> User:
    """The user of a view that requires one."""
    assert isinstance(request.user, User)
    return request.user
