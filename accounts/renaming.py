"""A player's change of their own name."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import lookalikes, names
from accounts.models import Sanction, User
from accounts.refusals import Refusal
from accounts.signals import announce_name

INTERVAL = timedelta(days=30)


def next_change(user: User) -> datetime | None:
    """None if they may change it now. Nobody has to keep a name that a moderator gave them."""
    last: datetime | None = user.earlier_names.aggregate(last=Max("changed_at"))["last"]
    if last is None or user.former_name_key or last + INTERVAL <= timezone.now():
        return None
    return last + INTERVAL


@transaction.atomic
def rename(user_id: int, name: str) -> User:
    """`name` is tidy. An IntegrityError means that somebody else took it at the same moment."""
    user = User.objects.select_for_update(no_key=True).get(pk=user_id)
    if user.deleted:
        raise Refusal("bad_token")
    if name == user.username:  # so a request whose answer was lost can be sent again
        return user
    if due := next_change(user):
        wait = _("You can change your name again from %(time)s.")
        time = f"{due:%Y-%m-%d %H:%M} UTC"
        raise Refusal("renamed_recently", wait % {"time": time}, details={"next_change_at": due})
    if user.former_name_key:
        user.keep_name(user.former_name, taken_away=True)
        user.former_name, user.former_name_key = "", None
        renames = user.sanctions.filter(kind=Sanction.Kind.RENAME, until=None, lifted=False)
        renames.update(until=timezone.now(), seen=True)  # so nobody lifts one over the new name
    taken_away = user.earlier_names.filter(taken_away=True)
    if any(_is_like(name, each.name) for each in taken_away):
        raise ValidationError(_("A moderator took that name, or one like it, away from you."))
    User.objects.check_allowed(name, user.pk)
    user.keep_name(user.username)
    user.username = name
    user.save()
    announce_name(user.pk)
    return user


def _is_like(name: str, other: str) -> bool:
    same = names.key(name) == names.key(other)
    return same or lookalikes.skeleton(other) in lookalikes.skeletons(name)
