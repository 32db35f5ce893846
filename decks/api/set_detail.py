"""One set, as anybody who has its id may read it."""

from typing import Annotated, NotRequired, TypedDict

from django.utils.translation import gettext as _
from rest_framework.response import Response

from accounts.refusals import Refusal
from decks import sets, tutorial
from decks.api import shapes
from decks.models import StoredSet

# Not for ever: a release may word a card better, and a restored backup may reuse a number.
CACHE_SECONDS = 24 * 3600
PLAYERS_CACHE_SECONDS = 60  # their sets can be taken down


class SetAuthorShape(TypedDict):
    user_id: int
    username: str


class SetDetailShape(shapes.CardSetShape):
    author: NotRequired[Annotated[SetAuthorShape, "Of a player's set, unless `version` is given."]]


def answer(set_id: str, number: int | None, language: str, *, may_cache: bool) -> Response:
    """An old version stays readable whatever becomes of its set, because replays show it."""
    version = tutorial.find(set_id, number) or _stored(set_id, number)
    body = dict(shapes.whole_set(version, language))
    if version.by_player and number is None:
        authors = StoredSet.objects.values_list("owner", "owner__username")
        user_id, username = authors.get(pk=version.set_id)
        body["author"] = SetAuthorShape(user_id=user_id, username=username)
    seconds = PLAYERS_CACHE_SECONDS if version.by_player else CACHE_SECONDS
    caching = f"max-age={seconds}" if may_cache else "no-cache"
    return Response(body, headers={"Cache-Control": caching})


def _stored(set_id: str, number: int | None) -> sets.Version:
    if number is None:
        return sets.playable(set_id)
    if version := sets.find(set_id.lower(), number):
        return version
    raise Refusal("not_found", _("There is no such set of cards, or no such version of it."))
