"""The audit trail is Django's log of admin changes.

A player's name stands only in an entry's subject, so that deleting the account can replace it.
"""

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import CharField, Model, Q, QuerySet
from django.db.models.functions import Cast

from accounts.models import User


def record(moderator: User, subject: Model, what: str) -> None:
    LogEntry.objects.log_actions(moderator.pk, [subject], CHANGE, what, single_object=True)


def about(subjects: QuerySet[Model]) -> Q:
    ids = subjects.annotate(text_id=Cast("pk", CharField())).values("text_id")
    return Q(content_type=ContentType.objects.get_for_model(subjects.model), object_id__in=ids)


def forget_name(deleted: User) -> None:
    theirs = about(User.objects.filter(pk=deleted.pk))
    theirs |= about(deleted.sanctions.all()) | about(deleted.reports.all())
    LogEntry.objects.filter(theirs).update(object_repr=deleted.username)
