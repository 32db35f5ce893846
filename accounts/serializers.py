from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from rest_framework import serializers

from accounts import names, passwords
from accounts.models import NAME_TAKEN, User


def _name_field() -> serializers.CharField:
    # Room for spaces and invisible characters, which are dropped before the real limit applies.
    return serializers.CharField(max_length=4 * names.MAX_LENGTH)


def _password_field() -> serializers.CharField:
    return serializers.CharField(max_length=passwords.MAX_LENGTH, trim_whitespace=False)


class Credentials(serializers.Serializer[Any]):
    username = _name_field()
    password = _password_field()


class Registration(Credentials):
    email = serializers.EmailField(max_length=254, allow_blank=True, allow_null=True, default="")

    def validate_username(self, typed: str) -> str:
        name = names.tidy(typed)
        names.validate(name)
        names.refuse_reserved(name)
        if User.objects.named(name).exists():
            raise serializers.ValidationError(NAME_TAKEN)
        return name

    def validate_email(self, email: str | None) -> str:
        return email or ""

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        user = User(username=attrs["username"], email=attrs["email"])
        try:
            validate_password(attrs["password"], user)
        except ValidationError as error:
            raise serializers.ValidationError({"password": error.messages}) from None
        return attrs


class RefreshBody(serializers.Serializer[Any]):
    refresh = serializers.CharField(allow_blank=True, allow_null=True, default="")


def validated(kind: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = kind(data=data)
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
