from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from rest_framework import serializers

from accounts import names
from accounts.models import User
from accounts.signing_in import passwords


def account_field() -> serializers.CharField:
    return serializers.CharField(max_length=254, help_text="A name or an e-mail address.")


def name_field() -> serializers.CharField:
    # Room for spaces and invisible characters, which are dropped before the real limit applies.
    return serializers.CharField(max_length=4 * names.MAX_LENGTH)


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=passwords.MAX_LENGTH, trim_whitespace=False, **options)


def check_new_password(password: str, user: User, field: str) -> None:
    try:
        validate_password(password, user)
    except ValidationError as error:
        raise serializers.ValidationError({field: error.messages}) from None


class Credentials(serializers.Serializer[Any]):
    username = account_field()
    password = password_field()


def invitation_field() -> serializers.CharField:
    return serializers.CharField(max_length=40, allow_blank=True, default="")


class Invited(serializers.Serializer[Any]):
    invitation = invitation_field()


class Registration(serializers.Serializer[Any]):
    username = name_field()
    password = password_field()
    email = serializers.EmailField(max_length=254, allow_blank=True, allow_null=True, default="")
    invitation = invitation_field()

    def validate_username(self, typed: str) -> str:
        name = names.tidy(typed)
        User.objects.check_allowed(name)
        return name

    def validate_email(self, email: str | None) -> str:
        return email or ""

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        user = User(username=attrs["username"], email=attrs["email"])
        check_new_password(attrs["password"], user, "password")
        return attrs


class RefreshBody(serializers.Serializer[Any]):
    refresh = serializers.CharField(allow_blank=True, allow_null=True, default="")


def validated(kind: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = kind(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
