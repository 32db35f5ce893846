import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import decks.models.sets


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Draft",
            fields=[
                (
                    "set",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="draft",
                        serialize=False,
                        to="decks.storedset",
                    ),
                ),
                (
                    "rows",
                    models.JSONField(
                        help_text="Each has its number as `row`, and its cells by column."
                    ),
                ),
                ("rules", models.JSONField()),
                ("revision", models.PositiveIntegerField(default=1)),
                ("updated_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="storedset",
            name="listed",
            field=models.BooleanField(default=False, verbose_name="in the gallery"),
        ),
        migrations.AddField(
            model_name="storedset",
            name="state",
            field=models.CharField(
                choices=[
                    ("active", "Active"),
                    ("taken_down", "Taken Down"),
                    ("deleted", "Deleted"),
                ],
                default="active",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="storedset",
            name="id",
            field=models.CharField(
                default=decks.models.sets.new_set_id,
                max_length=40,
                primary_key=True,
                serialize=False,
            ),
        ),
    ]
