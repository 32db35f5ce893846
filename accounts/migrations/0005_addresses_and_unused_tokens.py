from datetime import timedelta
from typing import Any

import django.db.models.functions.text
import django.utils.timezone
from django.db import migrations, models


def mark_unused_tokens(apps: Any, editor: Any) -> None:
    """A token began as used, and no use was recorded within a minute of that."""
    soon = models.F("created_at") + timedelta(minutes=1)
    tokens = apps.get_model("accounts", "SignIn").objects.using(editor.connection.alias)
    tokens.filter(token_hash__isnull=False, last_used_at__lt=soon).update(last_used_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_remove_report_chat"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AlterField(
            model_name="signin",
            name="last_used_at",
            field=models.DateTimeField(
                db_index=True,
                default=django.utils.timezone.now,
                help_text="Null for an unused API token.",
                null=True,
            ),
        ),
        migrations.AddIndex(
            model_name="user",
            index=models.Index(django.db.models.functions.text.Lower("email"), name="addresses"),
        ),
        migrations.RunPython(mark_unused_tokens, migrations.RunPython.noop),
    ]
