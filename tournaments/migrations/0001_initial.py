import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import matches.models.records


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("bot_level", models.CharField(blank=True, max_length=10)),
                ("hero", models.TextField(blank=True)),
                ("deck", models.TextField(blank=True)),
                (
                    "cards",
                    models.JSONField(default=dict, help_text="The deck as it stood on entry."),
                ),
                (
                    "rating",
                    models.IntegerField(help_text="On entry, and then at the start.", null=True),
                ),
                (
                    "seed",
                    models.PositiveSmallIntegerField(help_text="From the start on.", null=True),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("withdrawn", "Withdrawn"),
                            ("absent", "Absent"),
                            ("removed", "Removed"),
                        ],
                        default="active",
                        max_length=9,
                    ),
                ),
                (
                    "won",
                    models.BooleanField(
                        default=False, help_text="The tournament, alone or shared."
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pairing",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "series",
                    models.CharField(
                        default=matches.models.records.new_public_id, max_length=16, unique=True
                    ),
                ),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("first", "first"),
                            ("second", "second"),
                            ("draw", "draw"),
                            ("neither", "neither"),
                        ],
                        max_length=7,
                    ),
                ),
                (
                    "reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "Played"),
                            ("bye", "Bye"),
                            ("no_show", "No Show"),
                            ("withdrawn", "Withdrawn"),
                            ("corrected", "Corrected"),
                            ("annulled", "Annulled"),
                            ("undecided", "Undecided"),
                        ],
                        max_length=9,
                    ),
                ),
                ("room", models.BigIntegerField(help_text="While it has one.", null=True)),
                (
                    "code",
                    models.CharField(blank=True, help_text="Of its latest room.", max_length=6),
                ),
                (
                    "show_up_by",
                    models.BigIntegerField(help_text="Less the site's `Downtime`.", null=True),
                ),
                ("matches", models.JSONField(default=list, help_text="Their ids, oldest first.")),
                (
                    "live",
                    models.BooleanField(
                        default=False, help_text="Whether the latest is being played."
                    ),
                ),
                ("first_wins", models.PositiveSmallIntegerField(default=0)),
                ("second_wins", models.PositiveSmallIntegerField(default=0)),
                ("draws", models.PositiveSmallIntegerField(default=0)),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entrant",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="tournaments.entrant",
                    ),
                ),
            ],
            options={
                "ordering": ("round", "number"),
            },
        ),
        migrations.CreateModel(
            name="Correction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("outcome", models.CharField(max_length=7)),
                ("reason", models.CharField(max_length=200)),
                ("at", models.DateTimeField()),
                (
                    "pairing",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="corrections",
                        to="tournaments.pairing",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public_id",
                    models.CharField(
                        default=matches.models.records.new_public_id,
                        max_length=16,
                        unique=True,
                        verbose_name="id",
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                (
                    "hidden",
                    models.BooleanField(
                        default=False, help_text="Its name, and its organiser's reasons."
                    ),
                ),
                ("public", models.BooleanField(default=False)),
                ("game", models.CharField(max_length=40)),
                ("options", models.JSONField(help_text="Of each match.")),
                (
                    "set_version",
                    models.PositiveIntegerField(help_text="In a game with decks.", null=True),
                ),
                (
                    "format",
                    models.CharField(
                        choices=[
                            ("swiss", "swiss"),
                            ("round_robin", "round_robin"),
                            ("knockout", "knockout"),
                        ],
                        max_length=11,
                    ),
                ),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        help_text="If null, the start sets it.", null=True
                    ),
                ),
                ("best_of", models.PositiveSmallIntegerField(default=1)),
                ("break_seconds", models.PositiveIntegerField()),
                ("show_up_seconds", models.PositiveIntegerField()),
                (
                    "starts_at",
                    models.DateTimeField(help_text="If null, its organiser starts it.", null=True),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("running", "Running"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="open",
                        max_length=9,
                    ),
                ),
                (
                    "cancelled_because",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("organiser", "Organiser"),
                            ("moderator", "Moderator"),
                            ("too_few_players", "Too Few Players"),
                            ("never_started", "Never Started"),
                            ("unplayable", "Unplayable"),
                        ],
                        max_length=15,
                    ),
                ),
                (
                    "round",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The latest that is paired."
                    ),
                ),
                ("next_round_at", models.BigIntegerField(help_text="During a break.", null=True)),
                ("paused_at", models.BigIntegerField(null=True)),
                (
                    "leased_until",
                    models.BigIntegerField(help_text="While a process pairs a round.", null=True),
                ),
                (
                    "due_at",
                    models.BigIntegerField(
                        help_text="When time alone will next change it.", null=True
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "organiser",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="pairing",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="pairings",
                to="tournaments.tournament",
            ),
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entrants",
                to="tournaments.tournament",
            ),
        ),
        migrations.CreateModel(
            name="Wakeup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "series",
                    models.CharField(blank=True, help_text="If one of its matches.", max_length=16),
                ),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="wakeups",
                        to="tournaments.tournament",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["due_at"],
                name="tournaments_due",
            ),
        ),
        migrations.AddIndex(
            model_name="tournament",
            index=models.Index(
                condition=models.Q(("public", True)),
                fields=["status", "id"],
                name="public_tournaments",
            ),
        ),
        migrations.AddConstraint(
            model_name="pairing",
            constraint=models.UniqueConstraint(
                fields=("tournament", "round", "number"), name="one_pairing"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                fields=("tournament", "user"), name="one_entry_per_user"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(
                condition=models.Q(("user", None)),
                fields=("tournament", "bot_level"),
                name="one_bot_per_level",
            ),
        ),
    ]
