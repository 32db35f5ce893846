"""The bodies and queries of the tournaments' routes."""

import unicodedata
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from accounts import names
from games.catalog import DEFAULT_GAME, GAMES
from games.interface import BOT_LEVELS, Json
from matches.options import DAY_SECONDS, is_duel, is_slow, options_for
from rooms.lobby.choices import Choice
from tournaments.models import MOST_NAME_LENGTH, MOST_REASON_LENGTH, Tournament
from tournaments.pairing.field import Format, Outcome

MOST_ROUNDS = 20
LEAST_SECONDS = 5
LONGEST_BREAK_SECONDS = 7 * DAY_SECONDS
LONGEST_SHOW_UP_SECONDS = DAY_SECONDS // 2
FURTHEST_START = timedelta(days=366)
PAGE_SIZE = 50


class LineField(serializers.CharField):
    """One line that others will read."""

    def to_internal_value(self, data: Any) -> str:
        line = " ".join(names.tidy(super().to_internal_value(data)).split())
        if any(unicodedata.category(c) == "Cc" for c in line):
            raise ValidationError(_("This cannot hold control characters."))
        if not names.plain(line):
            self.fail("blank")
        return line


class WordField(serializers.ChoiceField):
    """In any letter case."""

    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(str(data).strip().lower().replace(" ", "_"))


class TournamentChange(serializers.Serializer[Any]):
    name = LineField(max_length=MOST_NAME_LENGTH, required=False)
    rounds = serializers.IntegerField(
        min_value=1,
        max_value=MOST_ROUNDS,
        required=False,
        allow_null=True,
        help_text="Of a Swiss. Other formats ignore it.",
    )
    starts_at = serializers.DateTimeField(required=False, allow_null=True)

    def validate_starts_at(self, moment: datetime | None) -> datetime | None:
        if moment and not timezone.now() < moment < timezone.now() + FURTHEST_START:
            raise ValidationError(_("Choose a time in the future, within a year."))
        return moment


class NewTournament(TournamentChange):
    name = LineField(max_length=MOST_NAME_LENGTH)
    game = serializers.CharField(max_length=40, default=DEFAULT_GAME)
    format = WordField([each.value for each in Format], default=Format.SWISS.value)
    best_of = serializers.ChoiceField([1, 3, 5], required=False, allow_null=True)
    options = serializers.DictField(required=False, allow_null=True, help_text="As a room's.")
    public = serializers.BooleanField(default=False)
    break_seconds = serializers.IntegerField(
        min_value=LEAST_SECONDS, max_value=LONGEST_BREAK_SECONDS, default=60
    )
    show_up_seconds = serializers.IntegerField(
        min_value=LEAST_SECONDS, max_value=LONGEST_SHOW_UP_SECONDS, default=300
    )

    def validate_game(self, typed: str) -> str:
        duels = [name for name, game in GAMES.items() if is_duel(game, options_for(game, {}))]
        if typed.lower() not in duels:
            raise ValidationError(f"A tournament's game is one of: {', '.join(duels)}.")
        return typed.lower()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        given: Json = attrs.get("options") or {}
        best_of = attrs.get("best_of") or given.get("best_of", 1)
        if best_of not in (1, 3, 5):
            raise ValidationError({"options": ["`best_of` is 1, 3 or 5."]})
        game = GAMES[attrs["game"]]
        try:
            # A room plays a live series. A slow one's matches are started one at a time.
            options = options_for(game, given | {"best_of": 1 if is_slow(given) else best_of})
        except ValueError as error:
            raise ValidationError({"options": [f"{error}."]}) from None
        if not is_duel(game, options):
            raise ValidationError({"options": ["A tournament is not played for coins."]})
        if options["turn_seconds"] is None and not is_slow(options):
            raise ValidationError({"options": [_("A tournament's matches need a clock.")]})
        return attrs | {"options": options, "best_of": int(best_of)}


class TournamentEntry(serializers.Serializer[Any]):
    hero = serializers.CharField(max_length=200, allow_blank=True, allow_null=True, default="")
    deck = serializers.CharField(max_length=40, allow_blank=True, allow_null=True, default="")


def choice_in(entry: dict[str, Any]) -> Choice:
    return Choice(entry["hero"] or "", (entry["deck"] or "").lower())


class TournamentBot(TournamentEntry):
    level = WordField(BOT_LEVELS)


class NewCorrection(serializers.Serializer[Any]):
    round = serializers.IntegerField(min_value=1, max_value=1000)
    number = serializers.IntegerField(min_value=1, max_value=1000)
    outcome = WordField([each.value for each in Outcome])
    reason = LineField(max_length=MOST_REASON_LENGTH)


class TournamentQuery(serializers.Serializer[Any]):
    from_round = serializers.IntegerField(
        min_value=1, max_value=1000, default=1, help_text="Leaves the earlier ones out of `rounds`."
    )


class TournamentsQuery(serializers.Serializer[Any]):
    status = WordField(Tournament.Status.values, required=False)
    mine = serializers.BooleanField(
        default=False, help_text="Those that the caller organises or has entered, public or not."
    )
    page_size = serializers.IntegerField(min_value=1, max_value=PAGE_SIZE, default=PAGE_SIZE)
    cursor = serializers.CharField(max_length=200, required=False)
