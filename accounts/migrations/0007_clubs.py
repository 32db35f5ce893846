import django.db.models.deletion
import django.db.models.functions.comparison
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_workshop"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitesettings",
            name="members_only",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Only registered players who are signed in can see the site or use its API. There are then no guests, and a new account needs an invitation.",
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="challenges_from",
            field=models.CharField(
                choices=[("anybody", "Anybody"), ("friends", "Friends"), ("nobody", "Nobody")],
                db_default="anybody",
                default="anybody",
                editable=False,
                max_length=7,
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="unaccented_key",
            field=models.TextField(db_default="", editable=False),
        ),
        migrations.CreateModel(
            name="EarlierName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
                ("key", models.TextField(unique=True)),
                ("skeleton", models.TextField(db_index=True)),
                ("taken_away", models.BooleanField(default=False, help_text="By a moderator.")),
                ("changed_at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="earlier_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-changed_at",),
            },
        ),
        migrations.CreateModel(
            name="Friendship",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("accepted", models.BooleanField(default=False)),
                (
                    "since",
                    models.DateTimeField(
                        default=django.utils.timezone.now,
                        help_text="When it was sent, or accepted.",
                    ),
                ),
                (
                    "receiver",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        django.db.models.functions.comparison.Least("sender", "receiver"),
                        django.db.models.functions.comparison.Greatest("sender", "receiver"),
                        name="one_per_pair",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("sender", models.F("receiver")), _negated=True),
                        name="not_own_friend",
                    ),
                ],
            },
        ),
    ]
