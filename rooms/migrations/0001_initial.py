import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Clock",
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
                ("ply", models.PositiveIntegerField(default=0)),
                ("deadline", models.BigIntegerField(db_index=True)),
                (
                    "allowance",
                    models.PositiveIntegerField(help_text="The whole length of the current turn."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "visitor",
                        "process",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("visitor", models.BigIntegerField()),
                ("process", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Process",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("beat_at", models.BigIntegerField()),
                (
                    "renewed_at",
                    models.BigIntegerField(
                        default=0, help_text="When deadlines were last renewed."
                    ),
                ),
                ("reading", models.JSONField(help_text="Its meter, for /metrics.", null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("name", models.TextField(blank=True)),
                ("name_key", models.TextField(blank=True, null=True, unique=True)),
                ("game", models.CharField(max_length=40)),
                ("options", models.JSONField()),
                ("public", models.BooleanField()),
                (
                    "start",
                    models.CharField(
                        choices=[("auto", "Auto"), ("ready", "Ready"), ("host", "Host")],
                        max_length=5,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("changed_at", models.BigIntegerField(db_index=True)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("visitor", models.BigIntegerField(null=True, unique=True)),
                ("bot_level", models.CharField(blank=True, max_length=10)),
                ("player", models.BooleanField()),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("ready", models.BooleanField(default=False)),
                ("away_since", models.BigIntegerField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="members",
                        to="rooms.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("room", "seat"), name="one_member_per_seat")
                ],
            },
        ),
    ]
