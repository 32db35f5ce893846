"""`POST reports/`."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.lookup import UserIdField, user_meant
from accounts.api.serializers import validated
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.models import Quote, Report, User
from accounts.refusals import Refusal
from battlecards.moderation import evidence
from decks import sets
from matches.models import Match
from tournaments import changes
from tournaments.models import Tournament


class NewReport(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    username = serializers.CharField(
        max_length=100,
        required=False,
        write_only=True,
        help_text="Needed unless `set` or `tournament` is given.",
    )
    user_id = UserIdField()
    reason = serializers.ChoiceField(Report.Reason.values, write_only=True)
    text = serializers.CharField(
        max_length=1000, allow_blank=True, allow_null=True, required=False, write_only=True
    )
    match = serializers.CharField(max_length=16, allow_null=True, required=False, write_only=True)
    line = serializers.IntegerField(
        min_value=1, max_value=2**53, allow_null=True, required=False, write_only=True
    )
    set = serializers.CharField(
        max_length=40, required=False, write_only=True, help_text="To report its author."
    )
    version = serializers.IntegerField(
        min_value=1, max_value=2**31 - 1, required=False, write_only=True, help_text="Of `set`."
    )
    tournament = serializers.CharField(
        max_length=16,
        required=False,
        write_only=True,
        help_text="To report its organiser, or with `username`, somebody in its chat.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs.keys() & {"username", "set", "tournament"}:
            raise ValidationError({"username": [self.error_messages["required"]]})
        return attrs


class Reports(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=NewReport, responses={201: NewReport})
    def post(self, request: Request) -> Response:
        fields = validated(NewReport, request.data)
        reporter = signed_in_user(request)
        tournament = changes.find(fields["tournament"]) if "tournament" in fields else None
        user, version = _subject(fields, tournament)
        if user == reporter:
            raise ValidationError({"username": ["You cannot report yourself."]})
        match = Match.objects.filter(public_id=fields.get("match") or "").first()
        if fields.get("match") and match is None:
            raise ValidationError({"match": ["There is no match with that id."]})
        chat = evidence.Chat(reporter.pk, user.pk, fields.get("tournament"))
        line_id = fields.get("line")
        if line_id:
            lines = chat.around_line(line_id)
            if not lines:
                raise ValidationError({"line": ["You have seen no line of theirs with that id."]})
        elif match:
            lines = chat.of_match(match.pk)
        elif version or fields["reason"] == Report.Reason.NAME:
            lines = []
        else:
            lines = chat.of_tournament(tournament.public_id) if tournament else chat.latest()
        limits.REPORTS_PER_USER.spend(reporter.pk)
        limits.REPORTS_PER_ADDRESS.spend(caller_of(request).address)
        cards = evidence.cards_as_text(version) if version else ""
        # Only its organiser answers for its name and reasons.
        theirs = tournament if tournament and tournament.organiser == user and not line_id else None
        words = evidence.tournament_as_text(theirs) if theirs else ""
        with transaction.atomic():
            report = Report.objects.create(
                reporter=reporter,
                user=user,
                username=user.username,
                reason=fields["reason"],
                text=fields.get("text") or "",
                match=match.public_id if match else "",
                card_set=version.set_id if version else "",
                cards=cards,
                tournament=theirs.public_id if theirs else "",
                tournament_text=words,
            )
            Quote.objects.bulk_create(evidence.quote(report, line, line_id) for line in lines)
        return Response(NewReport(report).data, 201)


def _subject(
    fields: dict[str, Any], tournament: Tournament | None
) -> tuple[User, sets.Version | None]:
    """The player who is reported, and the set of theirs, if that is why."""
    if tournament and not fields.keys() & {"username", "set"}:
        if tournament.organiser.deleted:
            raise Refusal("player_not_found", _("Its organiser has deleted their account."))
        return tournament.organiser, None
    if "set" not in fields:
        return user_meant(fields["username"], fields.get("user_id")), None
    version = sets.find(fields["set"].lower(), fields.get("version"))
    if author := version and User.objects.filter(sets=version.set_id).first():
        return author, version
    raise Refusal("not_found", _("No player has that set. It may have been deleted."))
