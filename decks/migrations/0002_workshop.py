import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import decks.models.sets


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
        ("matches", "0005_deck_played"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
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
        migrations.AlterModelOptions(
            name="storedset",
            options={"verbose_name": "set"},
        ),
        migrations.AddField(
            model_name="storedset",
            name="listed",
            field=models.BooleanField(default=False, verbose_name="in the gallery"),
        ),
        migrations.AddField(
            model_name="storedset",
            name="listed_at",
            field=models.DateTimeField(null=True, verbose_name="first listed"),
        ),
        migrations.AddField(
            model_name="storedset",
            name="plays",
            field=models.PositiveIntegerField(
                default=0, help_text="The matches that the gallery counts."
            ),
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
        migrations.AlterField(
            model_name="storedset",
            name="owner",
            field=models.ForeignKey(
                help_text="Null for a set that comes with the site, or that has been deleted.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="sets",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="BalanceReport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[("running", "Running"), ("done", "Done"), ("failed", "Failed")],
                        default="running",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("games", models.PositiveIntegerField(default=0)),
                ("games_planned", models.PositiveIntegerField()),
                (
                    "findings",
                    models.JSONField(help_text="Null until there are enough games.", null=True),
                ),
                (
                    "outcomes",
                    models.BinaryField(
                        default=b"", help_text="Of the games so far, while it runs."
                    ),
                ),
                ("cpu_seconds", models.FloatField(default=0)),
                (
                    "failures",
                    models.PositiveSmallIntegerField(default=0, help_text="Of steps, in a row."),
                ),
                ("waiting_since", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "slot",
                    models.PositiveSmallIntegerField(
                        help_text="One of the site's few, while a process has its turn.",
                        null=True,
                        unique=True,
                    ),
                ),
                (
                    "lease",
                    models.BigIntegerField(help_text="A random number for that turn.", null=True),
                ),
                (
                    "leased_until",
                    models.BigIntegerField(help_text="In milliseconds since 1970.", null=True),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="balance_reports",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "version",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="balance_report",
                        to="decks.setversion",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("state", "running")),
                        fields=("owner",),
                        name="one_running_balance_report",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="SetMatch",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                (
                    "counted",
                    models.BooleanField(
                        help_text="Whether it is among its set's plays. Null until after it ends.",
                        null=True,
                    ),
                ),
                (
                    "version",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="matches",
                        to="decks.setversion",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "set matches",
                "indexes": [
                    models.Index(
                        condition=models.Q(("counted", None)),
                        fields=["match"],
                        name="to_be_counted",
                    )
                ],
            },
        ),
    ]
