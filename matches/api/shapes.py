"""The answers, as the OpenAPI schema describes them. Tests hold the real ones against it."""

from typing import Any

from rest_framework import serializers
from rest_framework.fields import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
)

from accounts.api.serializers import UserBody
from matches.models import LedgerRow as StoredLedgerRow
from matches.models import Match as StoredMatch
from matches.models import Player as StoredPlayer

Shape = serializers.Serializer[Any]


class Result(Shape):
    winners = ListField(child=IntegerField(), help_text="Seats. A draw has none.")
    reason = CharField()


class Annulment(Shape):
    at = DateTimeField()
    result = Result(help_text="How the match ended on the board.")


class Player(Shape):
    seat = IntegerField()
    username = CharField()
    bot = BooleanField()
    level = CharField(allow_null=True, help_text="Of one of the site's own bots.")
    outcome = ChoiceField(StoredPlayer.Outcome.values, allow_null=True)
    rating_before = IntegerField(allow_null=True)
    rating_after = IntegerField(allow_null=True)
    provisional = BooleanField()
    coins = IntegerField(allow_null=True, help_text="Won or lost, in a game for coins.")
    experience = IntegerField(allow_null=True)


class Match(Shape):
    id = CharField()
    game = CharField()
    options = DictField()
    status = ChoiceField(StoredMatch.Status.values)
    rated = BooleanField()
    players = Player(many=True)
    result = Result(allow_null=True)
    plies = IntegerField()
    started_at = DateTimeField()
    finished_at = DateTimeField(allow_null=True)
    commitment = CharField(help_text="The SHA-256 of the seed's bytes, in hex.")
    seed = CharField(allow_null=True, help_text="In hex, once the match is over.")
    annulled = Annulment(allow_null=True)


class Page(Shape):
    next = CharField(allow_null=True)
    previous = CharField(allow_null=True)


class MatchPage(Page):
    results = Match(many=True)


class Frame(Shape):
    ply = IntegerField()
    turn = IntegerField(allow_null=True)
    events = ListField(child=DictField())
    view = DictField()
    time = DateTimeField()


class Replay(Shape):
    match = Match()
    frames = Frame(many=True)


class Entry(Shape):
    ply = IntegerField()
    seat = IntegerField(allow_null=True)
    action = DictField()
    time = DateTimeField()


class Log(Shape):
    match = Match()
    rules_version = IntegerField()
    setup = DictField()
    entries = Entry(many=True)


class Rating(Shape):
    game = CharField()
    rating = IntegerField()
    deviation = IntegerField()
    provisional = BooleanField()
    matches = IntegerField()


class Leader(Rating):
    username = CharField()


class LeaderPage(Page):
    results = Leader(many=True)


class Tally(Shape):
    game = CharField()
    played = IntegerField()
    wins = IntegerField()
    losses = IntegerField()
    draws = IntegerField()


class RatingPoint(Shape):
    time = DateTimeField()
    rating = IntegerField()


class RatingHistory(Shape):
    game = CharField()
    points = RatingPoint(many=True)


class Profile(UserBody):
    deleted = BooleanField(help_text="A deleted account has no ratings and no coins.")
    joined_at = DateTimeField()
    matches_played = IntegerField()
    records = Tally(many=True)
    head_to_head = Tally(many=True, allow_null=True, help_text="This user's, against the caller.")
    ratings = Rating(many=True)
    rating_history = RatingHistory(many=True)
    experience = IntegerField()
    level = IntegerField()
    level_starts_at = IntegerField()
    next_level_at = IntegerField()
    levels_won = IntegerField(help_text="Of the campaign.")
    won_levels = ListField(child=IntegerField(), help_text="Their numbers.")
    coins = IntegerField()


class OwnProfile(Profile):
    email = CharField(allow_blank=True)


class LedgerRow(Shape):
    time = DateTimeField()
    kind = ChoiceField(StoredLedgerRow.Kind.values)
    amount = IntegerField()
    balance = IntegerField(help_text="After this row.")
    match = CharField(allow_null=True)


class LedgerPage(Page):
    results = LedgerRow(many=True)
