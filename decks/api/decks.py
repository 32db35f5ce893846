import re

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotAuthenticated, ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import names, sanctions
from accounts.api.authentication import signed_in_user
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.models import Sanction, User
from accounts.refusals import Refusal
from decks import plays, problems, sets
from decks.api import shapes
from decks.api.serializers import DeckChange, NewDeck
from decks.api.sets import deck_from
from decks.models import StoredDeck

MOST_PER_USER = 100


class DeckList(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(operation_id="decks_list", responses=schema_of(shapes.DecksShape))
    def get(self, request: Request) -> Response:
        return Response({"results": shapes.own_decks(signed_in_user(request).decks.all())})

    @extend_schema(request=NewDeck, responses={201: schema_of(shapes.DeckShape)})
    def post(self, request: Request) -> Response:
        given, user = validated(NewDeck, request.data), signed_in_user(request)
        version = sets.find(given["set"].lower())
        if version is None:
            raise ValidationError({"set": [_("There is no such set of cards.")]})
        if closed := sets.why_unplayable(version):
            raise closed
        deck = deck_from(version, given)
        if not given["draft"]:
            problems.refuse_if_any(version, deck)
        with transaction.atomic():
            # The lock holds off the user's other requests, and the deletion of their account.
            if not User.objects.select_for_update(no_key=True).filter(pk=user.pk, deleted=False):
                raise NotAuthenticated
            plays.hold(version.set_id)
            sets.playable(version.set_id)
            if user.decks.count() >= MOST_PER_USER:
                limit = _("You can keep %(most)s decks at most. Delete one first.")
                raise Refusal("too_many_decks", limit % {"most": MOST_PER_USER})
            stored = user.decks.create(
                set_id=version.set_id, name=given["name"], hero=deck.hero, cards=deck.cards
            )
        return _answer(stored, 201)


class DeckDetail(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(responses=schema_of(shapes.DeckShape))
    def get(self, request: Request, deck_id: str) -> Response:
        return _answer(_one_of(signed_in_user(request).decks.all(), deck_id))

    @extend_schema(request=DeckChange, responses=schema_of(shapes.DeckShape))
    def patch(self, request: Request, deck_id: str) -> Response:
        """A deck with problems is kept too."""
        given = validated(DeckChange, request.data)
        with transaction.atomic():
            stored = _one_of(signed_in_user(request).decks.select_for_update(), deck_id)
            if given.pop("revision", stored.revision) != stored.revision:
                raise Refusal("deck_changed")
            for field, value in given.items():
                setattr(stored, field, value)
            stored.revision, stored.updated_at = stored.revision + 1, timezone.now()
            stored.save()
        return _answer(stored)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, deck_id: str) -> Response:
        _one_of(signed_in_user(request).decks.all(), deck_id).delete()
        return Response(status=204)


class SharedDeck(APIView):
    authentication_classes = ()

    @extend_schema(responses=schema_of(shapes.SharedDeckShape))
    def get(self, request: Request, code: str) -> Response:
        charges = [(limits.DECK_CODES_PER_ADDRESS, caller_of(request).address)]
        limits.check(charges)
        typed = re.sub(r"[\s-]", "", names.key(code)).upper()
        stored = StoredDeck.objects.filter(code=typed, owner__is_active=True).first()
        if stored is None or sanctions.standing(stored.owner_id, Sanction.Kind.BAN):
            limits.spend(charges)
            raise Refusal("not_found", _("No deck has that code. It may have been deleted."))
        version = sets.latest(stored.set_id)
        return Response(shapes.shared_deck(stored, version, sets.why_unplayable(version)))


def _one_of(decks: QuerySet[StoredDeck], deck_id: str) -> StoredDeck:
    if stored := decks.filter(pk=names.key(deck_id)).first():
        return stored
    raise Refusal("not_found", _("You have no such deck. It may have been deleted."))


def _answer(stored: StoredDeck, status: int = 200) -> Response:
    return Response(shapes.own_decks([stored])[0], status)
