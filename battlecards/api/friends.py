"""The list of friends, which joins the accounts with what is live."""

from typing import Annotated, TypedDict, get_args

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import friends
from accounts.api.authentication import signed_in_user
from accounts.api.shapes import schema_of
from accounts.models import UserBody
from rooms.lobby.friends import Activity, activities


class FriendShape(UserBody):
    status: Annotated[str, get_args(friends.Status)]
    online: Annotated[bool, "False for anybody who is not a friend."]
    playing: Annotated[bool, "Whether this friend is online, and in a match in a room."]
    game: Annotated[str | None, "Of that match."]
    watch_code: Annotated[str | None, "For `watch`, if that room is public."]
    watch_match: Annotated[str | None, "For `open_match`, if that room is private."]


class Friends(TypedDict):
    results: list[FriendShape]


class FriendList(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(summary="The caller's friends and requests", responses=schema_of(Friends))
    def get(self, request: Request) -> Response:
        user_id = signed_in_user(request).pk
        relations = friends.relations(user_id)
        doing = activities(user_id, [each.user.pk for each in relations if each.status == "friend"])
        results = [_describe(each, doing.get(each.user.pk, Activity())) for each in relations]
        return Response(Friends(results=results))


def _describe(relation: friends.Relation, activity: Activity) -> FriendShape:
    return {
        **relation.user.describe(),
        "status": relation.status,
        "online": activity.online,
        "playing": activity.game is not None,
        "game": activity.game,
        "watch_code": activity.code,
        "watch_match": activity.match,
    }
