import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import matches.models.records


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Progress",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("levels_won", models.PositiveSmallIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "progress",
            },
        ),
        migrations.CreateModel(
            name="Purse",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("balance", models.PositiveBigIntegerField(default=0)),
                ("topped_up_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Match",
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
                ("game", models.CharField(max_length=40)),
                ("rules_version", models.PositiveSmallIntegerField()),
                ("options", models.JSONField()),
                ("setup", models.JSONField(default=dict)),
                (
                    "seed",
                    models.BinaryField(default=matches.models.records.new_seed, max_length=32),
                ),
                (
                    "listed",
                    models.BooleanField(
                        help_text="Whether people who did not play it find it in lists."
                    ),
                ),
                ("rated", models.BooleanField(default=False)),
                ("quick", models.BooleanField(default=False, help_text="Paired by the queue.")),
                (
                    "status",
                    models.CharField(
                        choices=[("live", "Live"), ("finished", "Finished")],
                        default="live",
                        max_length=8,
                    ),
                ),
                ("result", models.JSONField(null=True)),
                ("plies", models.PositiveIntegerField(null=True)),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(null=True)),
                ("annulled_at", models.DateTimeField(null=True)),
                (
                    "annulled_result",
                    models.JSONField(help_text="How the log ends, if annulled.", null=True),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", True)),
                        fields=["game", "rated", "started_at", "id"],
                        name="listed_by_start",
                    ),
                    models.Index(
                        condition=models.Q(("finished_at__isnull", False), ("listed", True)),
                        fields=["game", "rated", "finished_at", "id"],
                        name="listed_by_finish",
                    ),
                    models.Index(
                        condition=models.Q(("listed", True), ("status", "live")),
                        fields=["status", "game", "rated", "started_at", "id"],
                        name="listed_and_live",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match",
                        "ply",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("ply", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("action", models.TextField(help_text="JSON")),
                ("at", models.BigIntegerField(help_text="Milliseconds since 1970")),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="LedgerRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("balance", models.PositiveBigIntegerField(null=True)),
                ("amount", models.BigIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("start", "Start"),
                            ("top_up", "Top Up"),
                            ("match", "Match"),
                            ("void", "Void"),
                        ],
                        max_length=6,
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["user", "id"], name="ledger_of_a_user")],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("bot_level", models.CharField(blank=True, max_length=10)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[("win", "Win"), ("loss", "Loss"), ("draw", "Draw")],
                        max_length=4,
                    ),
                ),
                ("rating_before", models.IntegerField(null=True)),
                ("rating_after", models.IntegerField(null=True)),
                (
                    "provisional",
                    models.BooleanField(
                        default=False, help_text="Of the later of the two ratings."
                    ),
                ),
                (
                    "rating_undo",
                    models.JSONField(help_text="What an annulment needs to put back.", null=True),
                ),
                ("experience", models.PositiveSmallIntegerField(default=0)),
                (
                    "stake",
                    models.BigIntegerField(
                        help_text="Coins brought, in a game for coins.", null=True
                    ),
                ),
                ("coins", models.BigIntegerField(help_text="Won or lost.", null=True)),
                ("game", models.CharField(max_length=40)),
                ("rated", models.BooleanField()),
                ("listed", models.BooleanField()),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players",
                        to="matches.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("seat",),
                "indexes": [
                    models.Index(
                        fields=[
                            "user",
                            "started_at",
                            "match",
                            "listed",
                            "rated",
                            "outcome",
                            "game",
                        ],
                        name="seats_by_start",
                    ),
                    models.Index(
                        fields=[
                            "user",
                            "finished_at",
                            "match",
                            "listed",
                            "rated",
                            "outcome",
                            "game",
                        ],
                        name="seats_by_finish",
                    ),
                    models.Index(
                        condition=models.Q(("rating_after__isnull", False)),
                        fields=["user", "game", "finished_at", "match", "rating_after"],
                        name="rating_history",
                    ),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "seat"), name="one_player_per_seat"),
                    models.UniqueConstraint(fields=("user", "match"), name="one_seat_per_player"),
                    models.UniqueConstraint(
                        condition=models.Q(("finished_at__isnull", True), ("stake__isnull", False)),
                        fields=("user",),
                        name="one_stake_at_a_time",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("rating", models.FloatField(default=1500.0)),
                ("deviation", models.FloatField(default=350.0)),
                ("volatility", models.FloatField(default=0.06)),
                ("provisional", models.BooleanField(default=True)),
                ("matches", models.PositiveIntegerField(default=0)),
                ("played_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("provisional", False)),
                        fields=["game", "rating", "id"],
                        name="leaderboard",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "game"), name="one_rating_per_game")
                ],
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "against",
                    models.BigIntegerField(help_text="An opponent's id, or 0 for all matches."),
                ),
                ("game", models.CharField(max_length=40)),
                ("wins", models.IntegerField()),
                ("losses", models.IntegerField()),
                ("draws", models.IntegerField()),
                ("experience", models.IntegerField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tallies",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "tallies",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("user", "against", "game"), name="one_tally_of_a_kind"
                    )
                ],
            },
        ),
    ]
