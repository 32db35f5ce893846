"""Who may use the routes that anybody reads and only authors change."""

from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import SAFE_METHODS, BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import User
from decks.authors import IsAuthor


class AuthorsWrite(APIView):
    def perform_authentication(self, request: Request) -> None:
        """Put off until `request.user` is used, so that a bad token cannot fail a read."""

    def get_permissions(self) -> list[BasePermission]:
        if self.request.method in SAFE_METHODS:
            return []
        # Authors can delete their sets while the workshop is off.
        return [IsAuthenticated() if self.request.method == "DELETE" else IsAuthor()]


def reader_of(request: Request) -> User | None:
    """None for a visitor, and for a token that is not valid."""
    try:
        return request.user if isinstance(request.user, User) else None
    except AuthenticationFailed:
        return None
