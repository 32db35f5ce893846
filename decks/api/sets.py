from typing import Any

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from decks import deleting, gallery, sets
from decks.api import imports, listing, set_detail, shapes, summaries
from decks.api.access import AuthorsWrite, reader_of
from decks.api.serializers import DeckContents, SetQuery
from decks.api.uploads import FORM, Replacement, Upload
from games.warbands import deck_rules
from games.warbands.cards import Deck
from matches.api.filters import read_query
from matches.options import CORE_SET


class SetList(AuthorsWrite):
    @extend_schema(
        operation_id="sets_list",
        parameters=[listing.PageQuery],
        responses=schema_of(shapes.CardSetsShape),
    )
    def get(self, request: Request) -> Response:
        sets.latest(CORE_SET)  # which stores it, should the database have been emptied
        pages, ids = listing.WholeSetPages(), listing.on_offer(reader_of(request)).values("pk")
        page = [sets.latest(each["pk"]) for each in pages.paginate_queryset(ids, request) or ()]
        return pages.get_paginated_response([shapes.whole_set(v, get_language()) for v in page])

    @extend_schema(request={FORM: Upload}, responses={201: schema_of(imports.ImportedSetShape)})
    def post(self, request: Request) -> Response:
        """Makes a set from a spreadsheet. If its cards have problems, nothing is stored."""
        return imports.create_set(request)


class SetDetail(AuthorsWrite):
    @extend_schema(request={FORM: Replacement}, responses=schema_of(imports.ImportedSetShape))
    def put(self, request: Request, set_id: str) -> Response:
        """Replaces the draft with a spreadsheet's cards, and publishes it."""
        return imports.replace_set(request, set_id)

    @extend_schema(parameters=[SetQuery], responses=schema_of(set_detail.SetDetailShape))
    def get(self, request: Request, set_id: str) -> Response:
        query = read_query(SetQuery, request)
        language = query.get("language") or get_language() or ""
        fixed = "version" in query and "language" in query
        return set_detail.answer(set_id, query.get("version"), language, may_cache=fixed)

    @extend_schema(request=listing.Listing, responses=schema_of(summaries.OwnSetShape))
    def patch(self, request: Request, set_id: str) -> Response:
        """Puts one of the caller's sets in the gallery, or takes it out."""
        listed = validated(listing.Listing, request.data)["listed"]
        draft = gallery.set_listed(signed_in_user(request), set_id, listed)
        return Response(summaries.own_set(draft))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, set_id: str) -> Response:
        """Live matches go on, and replays keep working."""
        deleting.delete(signed_in_user(request), set_id)
        return Response(status=204)


class Fill(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=DeckContents, responses=schema_of(shapes.FilledDeckShape))
    def post(self, request: Request, set_id: str) -> Response:
        """Keeps the cards that are allowed, and adds others until the deck is full."""
        version = sets.playable(set_id)
        deck = deck_from(version, validated(DeckContents, request.data))
        if deck.hero not in version.content.heroes:
            raise ValidationError({"hero": [f"Use one of: {', '.join(version.content.heroes)}."]})
        return Response({"cards": deck_rules.fill(version.content, deck).cards})


def deck_from(version: sets.Version, given: dict[str, Any]) -> Deck:
    """`given` is a validated `DeckContents`."""
    deck, printed = version.deck(given.get("hero") or "", given["cards"]), version.content.by_name
    owners = (printed[name].hero for name in deck.cards if name in printed)
    return Deck(deck.hero or next(filter(None, owners), version.content.heroes[0]), deck.cards)
