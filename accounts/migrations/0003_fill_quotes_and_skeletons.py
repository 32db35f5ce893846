"""Fills the new columns, and erases what deleted accounts had left in reports and the audit trail."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import migrations
from django.db.models import Q
from django.db.models.expressions import RawSQL
from django.utils import timezone

from accounts import lookalikes, names

CHAT_KEPT = timedelta(days=30)
SANCTIONED = re.compile(r"(Warning|Mute|New name|Ban) for (\S+): (.*)", re.DOTALL)
HID_A_LINE = "Hid a line by "


def fill_users(apps: Any, _: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    closed = {"is_active": False, "password__startswith": "!"}
    users.filter(username__regex=r"^Deleted-[0-9a-f]{10}$", **closed).update(deleted=True)
    for pk, name, former in list(users.values_list("pk", "username", "former_name_key")):
        users.filter(pk=pk).update(
            skeleton=lookalikes.skeleton(former or name),
            former_name=(former or "")[: names.MAX_LENGTH],
        )


def speaker_of(apps: Any, line_id: int, name: str) -> Any:
    users = apps.get_model("accounts", "User").objects
    # In SQL, so that this app need not depend on the one that holds the chat.
    by_line = RawSQL("SELECT user_id FROM rooms_line WHERE id = %s", [line_id])
    named = Q(name_key=names.key(name)) | Q(former_name_key=names.key(name))
    return users.filter(pk__in=by_line).first() or users.filter(named).first()


def fill_quotes(apps: Any, _: Any) -> None:
    for report in list(apps.get_model("accounts", "Report").objects.exclude(chat=[])):
        for line in report.chat:
            user = report.user if line["theirs"] else speaker_of(apps, line["id"], line["username"])
            said_at = datetime.fromisoformat(line["time"]).replace(tzinfo=UTC)
            # Only deleting an account takes away a line before its time.
            if user is None and not line["theirs"] and said_at > timezone.now() - CHAT_KEPT:
                continue
            report.quotes.create(
                user=user,
                username=line["username"],
                line=line["id"],
                text=line["text"],
                said_at=said_at,
                reported=line["reported"],
            )


def move_names_to_subjects(apps: Any, _: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    for entry in list(apps.get_model("admin", "LogEntry").objects.order_by("pk")):
        if found := SANCTIONED.fullmatch(entry.change_message):
            kind, name, message = found.groups()
            entry.object_repr, entry.change_message = name, f"{kind}: {message}"
            renamed = users.filter(pk=entry.object_id, former_name_key=names.key(name))
            renamed.update(former_name=name, skeleton=lookalikes.skeleton(name))
        elif entry.change_message.startswith(HID_A_LINE):
            name = entry.change_message.removeprefix(HID_A_LINE)
            user = speaker_of(apps, int(entry.object_id), name)
            entry.change_message = f"Hid chat line {entry.object_id}"
            entry.object_repr = f"{name}: {entry.object_repr}"[:200] if user else "Deleted"
            if user:
                entry.object_id = str(user.pk)
                entry.content_type = apps.get_model("contenttypes", "ContentType").objects.get(
                    app_label="accounts", model="user"
                )
        entry.save()


def erase_deleted(apps: Any, _: Any) -> None:
    entries = apps.get_model("admin", "LogEntry").objects.filter(content_type__app_label="accounts")
    for user in list(apps.get_model("accounts", "User").objects.filter(deleted=True)):
        apps.get_model("accounts", "Block").objects.filter(blocked=user).delete()
        user.quotes.all().delete()
        user.reports.update(username=user.username)
        user.reports_made.update(text="")
        user.sanctions.update(browser="", address="")
        subjects = {"user": [user], "sanction": user.sanctions.all(), "report": user.reports.all()}
        for model, rows in subjects.items():
            about = entries.filter(content_type__model=model, object_id__in=[r.pk for r in rows])
            about.update(object_repr=user.username)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_quotes_and_skeletons"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
    ]

    operations = [
        migrations.RunPython(step)
        for step in (fill_users, fill_quotes, move_names_to_subjects, erase_deleted)
    ]
