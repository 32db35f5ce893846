from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound

from accounts.models import User


def user_named(name: str) -> User:
    """For routes that take a name: in any letter case, or 404."""
    user = User.objects.named(name).first()
    if user is None:
        raise NotFound(_("There is no player with that name."))
    return user
