"""What the routes take."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from accounts import names
from decks.models import MOST_NAME_LENGTH
from matches.api.filters import AnyCaseChoice
from matches.options import CORE_SET

MOST_CARD_NAMES = 120
MOST_CARD_NAME_LENGTH = 60
MOST_COPIES = 99


@extend_schema_field({"type": "object", "additionalProperties": {"type": "integer"}})
class Cards(serializers.Field[dict[str, int], Any, Any, Any]):
    def to_internal_value(self, data: Any) -> dict[str, int]:
        if not isinstance(data, dict) or len(data) > MOST_CARD_NAMES:
            raise ValidationError(f"Give a map from up to {MOST_CARD_NAMES} names to their copies.")
        for name, copies in data.items():
            if not 0 < len(name) <= MOST_CARD_NAME_LENGTH or "\0" in name:
                raise ValidationError(f"A card's name has 1 to {MOST_CARD_NAME_LENGTH} characters.")
            if type(copies) is not int or not 0 <= copies <= MOST_COPIES:
                raise ValidationError(f"Copies are a whole number from 0 to {MOST_COPIES}.")
        return data


class Name(serializers.CharField):
    """On one line, and with nothing invisible."""

    def __init__(self, *, required: bool = True) -> None:
        super().__init__(max_length=MOST_NAME_LENGTH, required=required)

    def to_internal_value(self, data: Any) -> str:
        name = " ".join(names.tidy(super().to_internal_value(data)).split())
        if not name:
            self.fail("blank")
        return name


class DeckName(Name):
    default_error_messages = {"blank": _("Give the deck a name.")}


class DeckContents(serializers.Serializer[Any]):
    hero = serializers.CharField(
        max_length=MOST_CARD_NAME_LENGTH,
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="By default the one whose cards it holds, or else the set's first.",
    )
    cards = Cards(help_text="From a card's name, in any letter case, to its copies.")


class NewDeck(DeckContents):
    set = serializers.CharField(max_length=40, default=CORE_SET)
    name = DeckName()
    draft = serializers.BooleanField(default=False, help_text="Keep it even if it has problems.")


class DeckChange(serializers.Serializer[Any]):
    name = DeckName(required=False)
    hero = serializers.CharField(max_length=MOST_CARD_NAME_LENGTH, required=False)
    cards = Cards(required=False, help_text="All of them.")
    revision = serializers.IntegerField(required=False, help_text="The one that was changed.")


class SetQuery(serializers.Serializer[Any]):
    version = serializers.IntegerField(
        required=False, min_value=1, max_value=2**31 - 1, help_text="By default the latest."
    )
    language = AnyCaseChoice(
        [code for code, _name in settings.LANGUAGES],
        required=False,
        help_text="Of `text` and `titles`. By default the request's.",
    )
