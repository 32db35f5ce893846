"""The audit trail: Django's own log of admin changes, to which moderators' actions are added."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry

from battlecards.moderation.admin.base import Moderated, ReadOnly


@admin.register(LogEntry)
class AuditAdmin(ReadOnly, Moderated):
    list_display = fields = ("action_time", "user", "content_type", "object_repr", "what")
    list_select_related = ("user", "content_type")

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or str(entry)
