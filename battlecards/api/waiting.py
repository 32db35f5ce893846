"""What waits for a player, for a page that has no socket. Asking does not make them online."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.shapes import schema_of
from rooms.lobby import status
from rooms.realtime.time import DatabaseTime


class Waiting(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(summary="What waits for the caller", responses=schema_of(status.WaitingShape))
    def get(self, request: Request) -> Response:
        now = DatabaseTime.synchronised().now()
        return Response(status.waiting(signed_in_user(request).pk, now))
