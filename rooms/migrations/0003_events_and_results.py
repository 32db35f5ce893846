from typing import Any

from django.db import migrations, models


def mark_rooms_that_await_a_result(apps: Any, schema_editor: Any) -> None:
    """A `due_at` of 0 used to stand for this."""
    rooms = apps.get_model("rooms", "Room").objects.using(schema_editor.connection.alias)
    rooms.filter(due_at=0).update(awaits_result=True)


class Migration(migrations.Migration):
    dependencies = [("rooms", "0002_receipts_and_audiences")]

    operations = [
        migrations.RenameField("process", "reading", "metrics"),
        migrations.AlterField("process", "metrics", models.JSONField(null=True)),
        migrations.RenameField("process", "crowds", "connections"),
        migrations.AddField(
            "room",
            "events",
            models.JSONField(default=list, help_text="What its latest changes did."),
        ),
        migrations.AddField(
            "room",
            "awaits_result",
            models.BooleanField(
                default=False, help_text="Its format has yet to act on the end of its latest match."
            ),
        ),
        migrations.RunPython(mark_rooms_that_await_a_result),
    ]
