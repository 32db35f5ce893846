from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from time import thread_time
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.guards import limits
from accounts.refusals import Refusal
from decks import card_problems, drafts, sets
from decks.api import draft_shapes, summaries
from decks.api.draft_serializers import DraftChange, DraftRevision, NewDraft
from decks.api.draft_shapes import DraftShape, PublishedShape
from decks.authors import IsAuthor, own_draft
from decks.models import MOST_NAME_LENGTH, Draft
from games.warbands.cards import Rules
from games.warbands.language.sheet import MOST_CARDS, BadCards

SLOW_SECONDS = 0.3  # of CPU


class ChecksDrafts(APIView):
    """A change to one tag can make a large set be read anew, so slow requests are counted."""

    charges: Sequence[limits.Charge] = ()

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.began = thread_time()
        self.charges = [(limits.SLOW_CHECKS_PER_USER, signed_in_user(request).pk)]
        limits.check(self.charges)

    def finalize_response(
        self, request: Request, response: Response, *args: Any, **kwargs: Any
    ) -> Response:
        if self.charges and thread_time() - self.began > SLOW_SECONDS:
            with suppress(Refusal):  # the work is done, so it is the next request that is refused
                limits.spend(self.charges)
        return super().finalize_response(request, response, *args, **kwargs)


class DraftList(ChecksDrafts):
    def get_permissions(self) -> list[BasePermission]:
        # While the workshop is off, authors still find their sets, to export or delete them.
        return [IsAuthor() if self.request.method == "POST" else IsAuthenticated()]

    @extend_schema(operation_id="drafts_list", responses=schema_of(summaries.OwnSetsShape))
    def get(self, request: Request) -> Response:
        """The caller's sets in brief, the latest changed first."""
        own = Draft.objects.filter(set__owner=signed_in_user(request)).select_related("set")
        return Response({"results": [*map(summaries.own_set, own.order_by("-updated_at"))]})

    @extend_schema(request=NewDraft, responses={201: schema_of(DraftShape)})
    def post(self, request: Request) -> Response:
        """Starts a set from nothing, or from a copy of another's latest version."""
        given = validated(NewDraft, request.data)
        name, rows, rules = _("New set"), [], Rules()
        if "copy" in given:
            original = sets.playable(given["copy"])
            name = _name_of_copy(original)
            rows, rules = drafts.rows_of(original.content), original.content.rules
        draft = drafts.create(signed_in_user(request), given.get("name", name), rows, rules)
        return Response(draft_shapes.describe(draft), 201)


class DraftDetail(ChecksDrafts):
    permission_classes = (IsAuthor,)

    @extend_schema(responses=schema_of(DraftShape))
    def get(self, request: Request, set_id: str) -> Response:
        return Response(draft_shapes.describe(own_draft(signed_in_user(request), set_id)))

    @extend_schema(request=DraftChange, responses=schema_of(DraftShape))
    def patch(self, request: Request, set_id: str) -> Response:
        """Answers with only the rows that differ, and with their problems and the whole set's."""
        given = validated(DraftChange, request.data)
        with transaction.atomic():
            draft = own_draft(signed_in_user(request), set_id, lock=True)
            drafts.refuse_if_stale(draft, given.get("revision"))
            before = deepcopy(draft)
            _change(draft, given)
        return Response(draft_shapes.describe_change(before, draft))


class Publish(ChecksDrafts):
    permission_classes = (IsAuthor,)

    @extend_schema(request=DraftRevision, responses=schema_of(PublishedShape))
    def post(self, request: Request, set_id: str) -> Response:
        """Adds a version, unless the latest has the same cards and rules."""
        given = validated(DraftRevision, request.data)
        draft = own_draft(signed_in_user(request), set_id)
        drafts.refuse_if_taken_down(draft.set)
        drafts.refuse_if_stale(draft, given.get("revision"))
        try:
            content = drafts.read(draft.rows, Rules(**draft.rules))
        except BadCards as error:
            raise card_problems.refusal(error.problems) from None
        version = drafts.publish(draft, content)
        return Response(
            PublishedShape(id=draft.set_id, version=version.number, revision=draft.revision)
        )


def _name_of_copy(original: sets.Version) -> str:
    pattern = _("%(name)s (copy)")
    name = original.name if original.by_player else _(original.name)
    return pattern % {"name": name[: MOST_NAME_LENGTH - len(pattern % {"name": ""})]}


def _change(draft: Draft, given: dict[str, Any]) -> None:
    """`given` is a validated `DraftChange`."""
    rows = drafts.changed_rows(draft.rows, given["rows"], given["removed"])
    if len(rows) > max(MOST_CARDS, len(draft.rows)):
        limit = _("A set has up to %(most)s cards.") % {"most": MOST_CARDS}
        raise ValidationError({"rows": [limit]})
    name, rules = given.get("name", draft.set.name), draft.rules | given.get("rules", {})
    drafts.store(draft, name, rows, rules)
