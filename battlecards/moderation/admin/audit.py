from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import Report
from battlecards.moderation import audit
from battlecards.moderation.admin.base import Moderated, ReadOnly, moderator_of
from battlecards.moderation.permissions import hidden_reports


@admin.register(LogEntry)
class AuditAdmin(ReadOnly, Moderated):
    list_display = fields = ("action_time", "user", "content_type", "object_repr", "what")
    list_select_related = ("user", "content_type")

    def get_queryset(self, request: HttpRequest) -> QuerySet[LogEntry]:
        hidden = Report.objects.filter(hidden_reports(moderator_of(request)))
        return super().get_queryset(request).exclude(audit.about(hidden))

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or str(entry)
