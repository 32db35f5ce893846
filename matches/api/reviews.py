from django.db.models import Count, Subquery
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.shapes import schema_of
from accounts.guards.callers import caller_of
from accounts.refusals import Refusal
from matches.api.records import finished_match
from matches.models import MatchReview
from matches.reviews import asking, shapes

REVIEW = schema_of(shapes.ReviewShape)


class Review(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @extend_schema(summary="A finished match's review, or its progress", responses=REVIEW)
    def get(self, request: Request, id: str) -> Response:
        return Response(_describe(id))

    @extend_schema(
        summary="Ask for a finished match's review",
        request=None,
        responses={200: REVIEW, 202: REVIEW},
    )
    def post(self, request: Request, id: str) -> Response:
        user, address = signed_in_user(request), caller_of(request).address
        is_new = asking.ask(finished_match(id), user, address)
        return Response(_describe(id), 202 if is_new else 200)


def _describe(public_id: str) -> shapes.ReviewShape:
    """Pages poll this, so until it is done it makes one small query."""
    review = MatchReview.objects.filter(match__public_id=public_id)
    line = asking.running().values("state").annotate(users=Count("asked_by", distinct=True))
    users = Subquery(line.values("users"))
    found = review.values_list("state", "plies", "match__plies", users).first()
    if found is None:
        finished_match(public_id)  # it may have a better reason
        raise Refusal("not_found", _("Nobody has asked for a review of that match yet."))
    state, done, total, users_in_line = found
    if state == MatchReview.State.FAILED:
        raise Refusal("game_failed", _("That match could not be reviewed."), status=409)
    if state == MatchReview.State.RUNNING:
        return shapes.waiting(done, total or 0, users_in_line)
    return shapes.finished(review.values_list("findings", flat=True).get())
