import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0007_tournaments"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="MatchReview",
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
                    "plies",
                    models.PositiveIntegerField(
                        default=0, help_text="How many entries it has reviewed."
                    ),
                ),
                (
                    "findings",
                    models.TextField(
                        default="null", help_text="A `Review` of those entries, in JSON."
                    ),
                ),
                (
                    "asked_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reviews",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="review",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["state", "asked_by"], name="reviews_by_state")],
            },
        ),
    ]
