from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal


def user_named(name: str, or_formerly: bool = False) -> User:
    """For routes that take a name: in any letter case, or 404.

    `or_formerly` is for acting on a name that an open page still shows after a rename.
    """
    user = (User.objects.holding(name) if or_formerly else User.objects.named(name)).first()
    if user is None:
        raise Refusal("not_found", _("There is no player with that name."))
    return user
