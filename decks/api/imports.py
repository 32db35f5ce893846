"""Makes and changes sets from spreadsheets.

A program gets a version or a refusal. A browser gets a draft to mend, so that no work is lost.
"""

from collections import defaultdict
from pathlib import PurePath
from typing import Any

from django.db import transaction
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import names
from accounts.api.authentication import signed_in_user
from accounts.api.shapes import schema_of
from accounts.refusals import Refusal
from decks import card_problems, drafts
from decks.api import draft_shapes, shapes, uploads
from decks.api.draft_shapes import DraftShape
from decks.api.uploads import FORM, Replacement, Upload
from decks.authors import IsAuthor, own_draft
from decks.models import MOST_NAME_LENGTH, Draft
from decks.spreadsheets import importing
from decks.spreadsheets.grid import listing
from decks.spreadsheets.importing import Imported
from games.warbands.cards import CardSet, Rules
from games.warbands.language.errors import BadCards


class ImportedSetShape(shapes.CardSetShape):
    notes: list[str]


class ImportedDraftShape(DraftShape):
    notes: list[str]


def create_set(request: Request) -> Response:
    given = uploads.form(Upload, request)
    imported = uploads.read(request, given)
    content = _content(imported)
    with transaction.atomic():
        version = drafts.publish(_create(request, given, imported), content)
    return Response({**shapes.whole_set(version, get_language()), "notes": imported.notes}, 201)


def replace_set(request: Request, set_id: str) -> Response:
    given = uploads.form(Replacement, request)
    draft, imported = _read_over_draft(request, set_id, given)
    content = _content(imported)
    with transaction.atomic():
        version = drafts.publish(_replace(request, draft, given, imported), content)
    return Response({**shapes.whole_set(version, get_language()), "notes": imported.notes})


class NewDraftImport(APIView):
    permission_classes = (IsAuthor,)

    @extend_schema(
        operation_id="drafts_import_new",
        request={FORM: Upload},
        responses={201: schema_of(ImportedDraftShape)},
    )
    def post(self, request: Request) -> Response:
        """Keeps the rows whatever their problems, and publishes them if they have none."""
        given = uploads.form(Upload, request)
        imported = uploads.read(request, given)
        try:
            content = None if imported.problems else _read(imported)
        except BadCards:
            content = None
        with transaction.atomic():
            draft = _create(request, given, imported)
            if content:
                drafts.publish(draft, content)
        return Response(_describe(draft, imported), 201)


class DraftImport(APIView):
    permission_classes = (IsAuthor,)

    @extend_schema(request={FORM: Replacement}, responses=schema_of(ImportedDraftShape))
    def post(self, request: Request, set_id: str) -> Response:
        """Replaces the draft's rows, whatever their problems. It publishes nothing."""
        given = uploads.form(Replacement, request)
        draft, imported = _read_over_draft(request, set_id, given)
        with transaction.atomic():
            draft = _replace(request, draft, given, imported)
        return Response(_describe(draft, imported))


def _read_over_draft(
    request: Request, set_id: str, given: dict[str, Any]
) -> tuple[Draft, Imported]:
    draft = own_draft(signed_in_user(request), set_id)
    drafts.refuse_if_stale(draft, given.get("revision"))
    return draft, importing.over(uploads.read(request, given), draft.rows, draft.rules)


def _read(imported: Imported) -> CardSet:
    return drafts.read(imported.rows, Rules(**imported.rules))


def _content(imported: Imported) -> CardSet:
    """Refuses with all the problems at once. The file's own explain a cell best."""
    problems = list(imported.problems)
    try:
        content = _read(imported)
        if not problems:
            return content
    except BadCards as error:
        explained = {(problem.row, problem.column) for problem in problems}
        problems += [each for each in error.problems if (each.row, each.column) not in explained]
    problems.sort(key=lambda problem: (problem.row is None, problem.row or 0))
    details = {"problems": card_problems.describe(problems), "notes": imported.notes}
    raise Refusal("bad_cards", details=details)


def _create(request: Request, given: dict[str, Any], imported: Imported) -> Draft:
    stem = " ".join(names.tidy(PurePath(given["file"].name).stem).split())
    name = given.get("name") or stem[:MOST_NAME_LENGTH].strip() or _("New set")
    return drafts.create(signed_in_user(request), name, imported.rows, Rules(**imported.rules))


def _replace(request: Request, read: Draft, given: dict[str, Any], imported: Imported) -> Draft:
    draft = own_draft(signed_in_user(request), read.set_id, lock=True)
    drafts.refuse_if_stale(draft, read.revision)
    drafts.store(draft, given.get("name", draft.set.name), imported.rows, imported.rules)
    return draft


def _describe(draft: Draft, imported: Imported) -> ImportedDraftShape:
    """The file's own problems go among the notes, since no change to the draft would end them."""
    rows = defaultdict(list)
    for problem in imported.problems:
        rows[str(problem.message)].append(problem.row)
    faults = [
        ngettext("Row %(rows)s: %(message)s", "Rows %(rows)s: %(message)s", len(numbers))
        % {"rows": listing(numbers, 30), "message": message}
        for message, numbers in rows.items()
    ]
    return {**draft_shapes.describe(draft), "notes": [*faults, *imported.notes]}
