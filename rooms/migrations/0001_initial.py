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
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("user", models.BigIntegerField(null=True)),
                ("event", models.CharField(max_length=20)),
                ("args", models.JSONField()),
                ("at", models.BigIntegerField(db_index=True)),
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
                (
                    "crowds",
                    models.JSONField(
                        default=dict, help_text="Its sockets per user and address, if many."
                    ),
                ),
            ],
        ),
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
                (
                    "bot_due",
                    models.BigIntegerField(
                        help_text="When any process may play the bot.", null=True
                    ),
                ),
                (
                    "out",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="A bit for each seat that is out."
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("bot_due__isnull", False)),
                        fields=["bot_due"],
                        name="bots_on_turn",
                    )
                ],
            },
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
                ("quick", models.BooleanField(default=False, help_text="Made by the queue.")),
                (
                    "start",
                    models.CharField(
                        choices=[("auto", "Auto"), ("ready", "Ready"), ("host", "Host")],
                        max_length=5,
                    ),
                ),
                (
                    "barred",
                    models.JSONField(default=list, help_text="Users whom the host has removed."),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("changed_at", models.BigIntegerField(db_index=True)),
                ("due_at", models.BigIntegerField(null=True)),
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
                ("hero", models.TextField(blank=True)),
                ("ready", models.BooleanField(default=False)),
                (
                    "part",
                    models.CharField(
                        blank=True,
                        choices=[("dealt_in", "Dealt In"), ("sat_out", "Sat Out")],
                        max_length=8,
                    ),
                ),
                ("missed", models.PositiveSmallIntegerField(default=0)),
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
        ),
        migrations.CreateModel(
            name="Ticket",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("hero", models.TextField(blank=True)),
                ("rating", models.IntegerField()),
                ("since", models.BigIntegerField()),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Walkout",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.BigIntegerField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Line",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("room", models.BigIntegerField(null=True)),
                (
                    "aside",
                    models.BigIntegerField(
                        help_text="The match that its speaker was watching.", null=True
                    ),
                ),
                ("text", models.TextField()),
                ("hidden", models.BooleanField(default=False)),
                ("at", models.BigIntegerField(db_index=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "chat line",
                "indexes": [
                    models.Index(fields=["room", "id"], name="rooms_line_room_3dd635_idx"),
                    models.Index(fields=["user", "at"], name="rooms_line_user_id_f08bc4_idx"),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="tables_due"
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(fields=("room", "seat"), name="one_member_per_seat"),
        ),
    ]
