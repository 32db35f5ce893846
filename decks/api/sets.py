from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.refusals import Refusal
from decks import sets, tutorial
from decks.api import shapes
from decks.api.serializers import DeckContents, SetQuery
from decks.models import StoredSet
from games.warbands import deck_rules
from games.warbands.cards import Deck
from matches.api.filters import read_query
from matches.options import CORE_SET

# Not for ever: a release may word a card better, and a restored backup may reuse a number.
CACHE_SECONDS = 24 * 3600


class SetList(APIView):
    authentication_classes = ()

    @extend_schema(operation_id="sets_list", responses=schema_of(shapes.CardSetsShape))
    def get(self, request: Request) -> Response:
        others = StoredSet.objects.filter(owner=None).exclude(pk=CORE_SET).order_by("name")
        ids = [CORE_SET, *others.values_list("pk", flat=True)]
        found = [shapes.whole_set(sets.latest(each), get_language()) for each in ids]
        return Response({"results": found})


class SetDetail(APIView):
    authentication_classes = ()

    @extend_schema(parameters=[SetQuery], responses=schema_of(shapes.CardSetShape))
    def get(self, request: Request, set_id: str) -> Response:
        query = read_query(SetQuery, request)
        number = query.get("version")
        version = tutorial.find(set_id, number) or _version_or_404(set_id, number)
        fixed = "version" in query and "language" in query
        return Response(
            shapes.whole_set(version, query.get("language") or get_language()),
            headers={"Cache-Control": f"max-age={CACHE_SECONDS}" if fixed else "no-cache"},
        )


class Fill(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=DeckContents, responses=schema_of(shapes.FilledDeckShape))
    def post(self, request: Request, set_id: str) -> Response:
        """Keeps the cards that are allowed, and adds others until the deck is full."""
        version = _version_or_404(set_id)
        deck = deck_from(version, validated(DeckContents, request.data))
        if deck.hero not in version.content.heroes:
            raise ValidationError({"hero": [f"Use one of: {', '.join(version.content.heroes)}."]})
        return Response({"cards": deck_rules.fill(version.content, deck).cards})


def deck_from(version: sets.Version, given: dict[str, Any]) -> Deck:
    """`given` is a validated `DeckContents`."""
    deck, printed = version.deck(given.get("hero") or "", given["cards"]), version.content.by_name
    owners = (printed[name].hero for name in deck.cards if name in printed)
    return Deck(deck.hero or next(filter(None, owners), version.content.heroes[0]), deck.cards)


def _version_or_404(set_id: str, number: int | None = None) -> sets.Version:
    if version := sets.find(set_id.lower(), number):
        return version
    raise Refusal("not_found", _("There is no such set of cards, or no such version of it."))
