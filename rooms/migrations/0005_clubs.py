import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.models.users


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0006_clubs"),
        ("rooms", "0004_decks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "id",
                    models.BigIntegerField(
                        default=accounts.models.users.random_id, primary_key=True, serialize=False
                    ),
                ),
                ("is_offer", models.BooleanField(default=False)),
                (
                    "public",
                    models.BooleanField(
                        default=False, help_text="An offer that is made in the hall."
                    ),
                ),
                (
                    "to_stranger",
                    models.BooleanField(default=False, help_text="To neither a friend nor a bot."),
                ),
                ("game", models.CharField(max_length=40)),
                ("options", models.JSONField()),
                ("hero", models.TextField(blank=True)),
                ("deck", models.TextField(blank=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("cancelled", "Cancelled"),
                            ("expired", "Expired"),
                        ],
                        default="open",
                        max_length=9,
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        blank=True, help_text="An offer's, or else its room's.", max_length=6
                    ),
                ),
                (
                    "room",
                    models.BigIntegerField(help_text="Until its live match starts.", null=True),
                ),
                ("created_at", models.BigIntegerField()),
                ("changed_at", models.BigIntegerField()),
                (
                    "expires_at",
                    models.BigIntegerField(
                        db_index=True,
                        help_text="When it lapses or, once it is settled, is deleted.",
                    ),
                ),
            ],
            options={
                "verbose_name": "offer",
            },
        ),
        migrations.CreateModel(
            name="Downtime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("total", models.BigIntegerField(default=0)),
                ("counted_to", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="SlowSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seen_ply", models.PositiveIntegerField(db_default=0, default=0)),
                (
                    "seen_line",
                    models.BigIntegerField(db_default=0, default=0, help_text="Of chat."),
                ),
                ("ended_at", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.AddField(
            model_name="clock",
            name="on_turn",
            field=models.BigIntegerField(help_text="In a slow match, the user on turn.", null=True),
        ),
        migrations.AddField(
            model_name="clock",
            name="slow",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="clock",
            name="turn_began_at",
            field=models.BigIntegerField(help_text="In a slow match.", null=True),
        ),
        migrations.AddField(
            model_name="line",
            name="slow",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Of a slow match, and kept for as long."
            ),
        ),
        migrations.AddField(
            model_name="receipt",
            name="challenge",
            field=models.BigIntegerField(help_text="The one that it made.", null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="reserved",
            field=models.JSONField(help_text="The only users who may sit, by seat.", null=True),
        ),
        migrations.AlterField(
            model_name="clock",
            name="deadline",
            field=models.BigIntegerField(help_text="In a slow match, less the site's `Downtime`."),
        ),
        migrations.AddIndex(
            model_name="clock",
            index=models.Index(
                condition=models.Q(("slow", False)), fields=["deadline"], name="deadlines"
            ),
        ),
        migrations.AddIndex(
            model_name="clock",
            index=models.Index(
                condition=models.Q(("slow", True)), fields=["deadline"], name="slow_deadlines"
            ),
        ),
        migrations.AddIndex(
            model_name="clock",
            index=models.Index(
                condition=models.Q(("slow", True)), fields=["on_turn"], name="slow_turns"
            ),
        ),
        migrations.AddIndex(
            model_name="clock",
            index=models.Index(
                condition=models.Q(("slow", True)),
                fields=["turn_began_at"],
                name="slow_turns_by_start",
            ),
        ),
        migrations.RemoveIndex(model_name="line", name="rooms_line_room_3dd635_idx"),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                condition=models.Q(("slow", False)), fields=["room", "id"], name="room_lines"
            ),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                condition=models.Q(("slow", True)), fields=["match", "id"], name="slow_lines"
            ),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                condition=models.Q(("slow", False)), fields=["at"], name="lines_that_expire"
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="match",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="matches.match",
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="recipient",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="challenge",
            name="sender",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="slowseat",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="matches.match",
            ),
        ),
        migrations.AddField(
            model_name="slowseat",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(fields=["sender", "status"], name="rooms_chall_sender__261775_idx"),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(
                fields=["recipient", "status"], name="rooms_chall_recipie_e5b2d5_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(fields=["code"], name="rooms_chall_code_97ea91_idx"),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(fields=["created_at"], name="challenges_by_start"),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(
                condition=models.Q(("room__isnull", False)),
                fields=["room"],
                name="challenges_in_rooms",
            ),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(
                condition=models.Q(("public", True), ("status", "open")),
                fields=["created_at"],
                name="offers_in_hall",
            ),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_offer", True), ("status__in", ["open", "accepted"])),
                fields=("code",),
                name="one_offer_per_code",
            ),
        ),
        migrations.AddIndex(
            model_name="slowseat",
            index=models.Index(fields=["user", "ended_at"], name="slow_seats"),
        ),
        migrations.AddIndex(
            model_name="slowseat",
            index=models.Index(
                condition=models.Q(("ended_at__isnull", False)),
                fields=["ended_at"],
                name="slow_endings",
            ),
        ),
        migrations.AddConstraint(
            model_name="slowseat",
            constraint=models.UniqueConstraint(fields=("match", "user"), name="one_slow_seat"),
        ),
    ]
