"""Reads query strings. Whatever cannot be read gets a 400 that names it."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from accounts import names
from accounts.api.lookup import user_named
from accounts.api.serializers import validated
from games import catalog
from games.interface import BOT_LEVELS
from matches.models import ID_LENGTH, Match, Player, bot_name
from matches.search import Search, listed_games
from matches.signals import heroes_wanted

MAX_PAGE_SIZE = 100
_ISO = re.compile(
    r"(?P<year>\d{4})[-/.]?(?P<month>\d\d)[-/.]?(?P<day>\d\d)"
    r"(?:[T ](?P<time>\d\d:?\d\d(?::?\d\d(?:[.,]\d+)?)?) ?(?P<zone>Z|UTC|[-+ ]\d\d(?::?\d\d)?)?)?"
)


class AnyCaseChoice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        choice = str(data).strip().lower()
        if choice not in self.choices:
            raise ValidationError(f"Use one of: {', '.join(self.choices)}.")
        return choice


class GameName(AnyCaseChoice):
    def __init__(self, **options: Any) -> None:
        super().__init__(catalog.names(), **options)

    def to_internal_value(self, data: Any) -> Any:
        name = str(data).strip().lower()
        removed = name not in self.choices and name in listed_games()
        return name if removed else super().to_internal_value(name)


@extend_schema_field({"type": "string"})  # no `example`, which the API page would send
class Moment(serializers.Field[datetime, str, str, Any]):
    """An exclusive bound. A plain date is the midnight that begins it, in UTC."""

    def to_internal_value(self, data: str) -> datetime:
        try:
            found = _ISO.fullmatch(data.strip().upper())
            if found is None:
                raise ValueError
            # A + that nobody escaped arrives as a space.
            zone = (found["zone"] or "Z").replace(" ", "+").replace("UTC", "Z")
            day = "-".join(found.group("year", "month", "day"))
            moment = datetime.fromisoformat(f"{day}T{found['time'] or '00'}{zone}").astimezone(UTC)
            if not found["time"] and str(self.field_name).endswith("_after"):
                moment -= timedelta(microseconds=1)  # midnight belongs to the day
        except (ValueError, OverflowError):
            raise ValidationError(
                "Write a real date with the year first, as in 2026-03-01 or 2026-03-01T18:30:00Z."
            ) from None
        return moment


class Paged(serializers.Serializer[Any]):
    cursor = serializers.CharField(
        required=False, max_length=200, help_text="From a page's `next` or `previous` link."
    )
    page_size = serializers.IntegerField(
        default=20, min_value=1, help_text=f"More than {MAX_PAGE_SIZE} counts as {MAX_PAGE_SIZE}."
    )

    def validate_page_size(self, size: int) -> int:
        return min(size, MAX_PAGE_SIZE)


class MatchFilters(serializers.Serializer[Any]):
    player = serializers.CharField(required=False, max_length=100, help_text="A username.")
    opponent = serializers.CharField(
        required=False,
        max_length=100,
        help_text="Somebody whom `player`, or the caller, met: a username, or as in `Easy bot`.",
    )
    opponent_contains = serializers.CharField(
        required=False, max_length=100, help_text="Any part of such a name."
    )
    outcome = AnyCaseChoice(
        Player.Outcome.values, required=False, help_text="For `player`, or else the caller."
    )
    hero = serializers.CharField(
        required=False, max_length=100, help_text="The one that `player`, or else anybody, played."
    )
    game = GameName(required=False)
    tournament = serializers.RegexField(
        f"^[0-9A-Za-z]{{{ID_LENGTH}}}$",
        required=False,
        error_messages={"invalid": "Use the id in the tournament's address."},
        help_text="Its id. This finds all of its matches, listed or not.",
    )
    status = AnyCaseChoice(Match.Status.values, required=False)
    rated = serializers.BooleanField(required=False)
    started_after = Moment(
        required=False, help_text="A date such as 2026-03-01, or a full ISO 8601 time."
    )
    started_before = Moment(required=False)
    finished_after = Moment(required=False, help_text="Sorts by `finished_at`.")
    finished_before = Moment(required=False, help_text="Sorts by `finished_at`.")


class ListQuery(MatchFilters, Paged):
    pass


class ExportQuery(MatchFilters):
    format = AnyCaseChoice(["ndjson", "csv"], default="ndjson")


class LeaderboardQuery(Paged):
    game = GameName(default=catalog.DEFAULT_GAME)
    provisional = serializers.BooleanField(
        default=False, help_text="List the provisional ratings instead of the settled ones."
    )


class LedgerQuery(Paged):
    pass


class ReplayQuery(serializers.Serializer[Any]):
    seat = serializers.IntegerField(
        required=False, min_value=0, help_text="Whose view. Without it, everything is face up."
    )


def read_query(kind: type[serializers.Serializer[Any]], request: Request) -> dict[str, Any]:
    """A misspelt filter is refused: ignored, it would give a wrong answer that looks right."""
    known = kind._declared_fields
    for name, values in request.query_params.lists():
        if name not in known:
            raise ValidationError({name: [f"No such filter. There are: {', '.join(known)}."]})
        if len(set(values)) > 1:
            raise ValidationError({name: ["Give it once."]})
    given = {name: value.strip() for name, value in request.query_params.dict().items()}
    return validated(kind, {name: value for name, value in given.items() if value})


def search_for(query: dict[str, Any], caller_id: int | None) -> Search:
    filters = {name: query[name] for name in MatchFilters._declared_fields if name in query}
    personal = [name for name in ("opponent", "opponent_contains", "outcome") if name in filters]
    if personal and "player" not in query and caller_id is None:
        raise ValidationError({str(personal[0]): ["Say whose: add `player`, or sign in."]})
    seats = []
    if level := _bot_levels().get(names.key(filters.get("opponent", ""))):
        del filters["opponent"]
        seats.append(Q(bot_level=level))
    if part := names.key(filters.pop("opponent_contains", "")):
        levels = {level for name, level in _bot_levels().items() if part in name}
        seats.append(Q(user__name_key__contains=part) | Q(bot_level__in=levels))
    for name in ("player", "opponent"):
        if name in filters:
            filters[name] = user_named(filters[name]).pk
    if "hero" in filters:
        filters["hero"] = _spellings_of(filters["hero"], caller_id, filters.get("tournament"))
    if personal:
        filters.setdefault("player", caller_id)
    return Search(caller=caller_id, opponent_seats=tuple(seats), **filters)


def _spellings_of(typed: str, caller_id: int | None, tournament: str | None) -> tuple[str, ...]:
    """Every way in which a game or a set of cards spells a hero."""
    games = (catalog.rules(*version) for version in catalog.versions())
    heroes: list[str] = [hero["name"] for game in games for hero in game.heroes()]
    heroes += sorted(name for _, found in heroes_wanted.send(None) for name in found or ())
    spellings = {name for name in heroes if names.key(name) == names.key(typed)}
    if spellings:  # a player's set may have a hero of the same name
        return tuple(sorted(spellings | {typed, typed.capitalize()}))
    if spellings := _played_spellings(typed, caller_id, tournament):
        return tuple(sorted(spellings))
    known = ", ".join(dict.fromkeys(map(names.key, heroes)))
    raise ValidationError({"hero": [f"Use one of: {known}."]})


def _played_spellings(typed: str, caller_id: int | None, tournament: str | None) -> set[str]:
    """A player's set may be secret, so its heroes are known only from matches that the caller
    can find."""
    played = Player.objects.filter(hero__isnull=False).order_by().values_list("hero", flat=True)
    found = set(played.filter(listed=True, hero=typed)[:1])
    if caller_id:
        found |= set(played.filter(user=caller_id).distinct())
    if tournament:
        found |= set(played.filter(match__tournament=tournament).distinct())
    return {name for name in found if name and names.key(name) == names.key(typed)}


def _bot_levels() -> dict[str, str]:
    """By the bots' names, as records give them and as the caller's pages show them."""
    return {
        names.key(name): level
        for level in BOT_LEVELS
        for name in (bot_name(level), gettext(bot_name(level)))
    }
