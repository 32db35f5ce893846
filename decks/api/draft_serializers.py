"""What the routes for drafts take."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

from decks.api.serializers import Name
from decks.drafts import MOST_CELL_LENGTH, MOST_ROW_NUMBER
from games.warbands.language.sheet import COLUMNS, MOST_CARDS

MOST_RULE = 9999  # above every rule's own limit, so that a wrong number is kept to be mended


class SetName(Name):
    default_error_messages = {"blank": _("Give the set a name.")}


class RowNumber(serializers.IntegerField):
    def __init__(self) -> None:
        super().__init__(min_value=1, max_value=MOST_ROW_NUMBER)


class NewDraft(serializers.Serializer[Any]):
    name = SetName(required=False)
    copy = serializers.CharField(max_length=40, required=False, help_text="The id of a set.")


class RowChange(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        cells = {
            column: serializers.CharField(
                max_length=MOST_CELL_LENGTH, required=False, allow_blank=True, trim_whitespace=False
            )
            for column in COLUMNS
        }
        return {"row": RowNumber(), **cells}


class RulesChange(serializers.Serializer[Any]):
    life = serializers.IntegerField(min_value=0, max_value=MOST_RULE, required=False)
    deck_size = serializers.IntegerField(min_value=0, max_value=MOST_RULE, required=False)
    copies = serializers.IntegerField(min_value=0, max_value=MOST_RULE, required=False)


class DraftRevision(serializers.Serializer[Any]):
    revision = serializers.IntegerField(required=False, help_text="The one that you last read.")


class DraftChange(DraftRevision):
    name = SetName(required=False)
    rules = RulesChange(required=False)
    rows = serializers.ListSerializer[Any](child=RowChange(), max_length=MOST_CARDS, default=list)
    removed = serializers.ListField(child=RowNumber(), max_length=MOST_CARDS, default=list)
