"""`POST reports/`, and the evidence that a report keeps."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.lookup import user_named
from accounts.api.serializers import validated
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.models import Report, User
from games.interface import Json
from matches.models import Match
from matches.recording import to_datetime
from rooms.models import Line, Member

LINES_AROUND = 15


class NewReport(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    username = serializers.CharField(max_length=100, write_only=True)
    reason = serializers.ChoiceField(Report.Reason.values, write_only=True)
    text = serializers.CharField(
        max_length=1000, allow_blank=True, allow_null=True, required=False, write_only=True
    )
    match = serializers.CharField(max_length=16, allow_null=True, required=False, write_only=True)
    line = serializers.IntegerField(
        min_value=1, max_value=2**53, allow_null=True, required=False, write_only=True
    )


class Reports(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=NewReport, responses={201: NewReport})
    def post(self, request: Request) -> Response:
        fields = validated(NewReport, request.data)
        reporter, user = signed_in_user(request), user_named(fields["username"])
        if user == reporter:
            raise ValidationError({"username": ["You cannot report yourself."]})
        match = fields.get("match") or ""
        if match and not Match.objects.filter(public_id=match).exists():
            raise ValidationError({"match": ["There is no match with that id."]})
        chat = _chat_evidence(reporter, user, fields.get("line"))
        limits.REPORTS_PER_USER.spend(reporter.pk)
        limits.REPORTS_PER_ADDRESS.spend(caller_of(request).address)
        report = Report.objects.create(
            reporter=reporter,
            user=user,
            username=user.username,
            reason=fields["reason"],
            text=fields.get("text") or "",
            match=match,
            chat=chat,
        )
        return Response({"id": report.pk}, 201)


def _chat_evidence(reporter: User, user: User, line_id: int | None) -> list[Json]:
    """The talk around the reported line, or else around the last thing that the player said."""
    theirs = Line.objects.filter(user=user).order_by("-at")
    if line_id:
        centre = theirs.filter(pk=line_id).first()
        if centre is None:
            raise ValidationError({"line": ["That player has no line with that id."]})
    else:
        reporters_room = Member.objects.filter(user=reporter).values("room")
        centre = theirs.filter(room__in=reporters_room).first() or theirs.first()
        if centre is None:
            return []
    talk = Line.objects.filter(room=centre.room).select_related("user")
    before = talk.filter(pk__lt=centre.pk).order_by("-pk")[:LINES_AROUND]
    after = talk.filter(pk__gte=centre.pk).order_by("pk")[: LINES_AROUND + 1]
    return [
        line.describe()
        | {
            "time": f"{to_datetime(line.at):%Y-%m-%d %H:%M:%S}",
            "theirs": line.user_id == user.pk,
            "reported": line.pk == line_id,
        }
        for line in [*reversed(list(before)), *after]
    ]
