import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0005_deck_played"),
        ("rooms", "0004_decks"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                condition=models.Q(("slow", False)), fields=["at"], name="lines_that_expire"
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
