import django.db.models.deletion
import django.db.models.functions.comparison
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.models.mail


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_workshop"),
    ]

    operations = [
        migrations.CreateModel(
            name="Mailbox",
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
                ("address", models.EmailField(blank=True, max_length=254)),
                (
                    "secret",
                    models.CharField(
                        default=accounts.models.mail.new_secret,
                        help_text="New for each address.",
                        max_length=32,
                    ),
                ),
                ("confirmed", models.BooleanField(default=False)),
                (
                    "wants_link",
                    models.BooleanField(default=False, help_text="To confirm the address with."),
                ),
                ("language", models.CharField(max_length=10)),
                ("deadlines", models.BooleanField(default=False)),
                ("turns", models.BooleanField(default=False)),
                ("challenges", models.BooleanField(default=False)),
                (
                    "told",
                    models.JSONField(
                        default=list, help_text="What still waits, and has had its mail."
                    ),
                ),
                (
                    "sent",
                    models.JSONField(
                        default=dict, help_text="For each kind, the times of its latest mails."
                    ),
                ),
                ("due_at", models.BigIntegerField(db_index=True, null=True)),
                (
                    "leased_until",
                    models.BigIntegerField(default=0, help_text="While a process sends to it."),
                ),
                (
                    "failures",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Of the mail that is due."
                    ),
                ),
                (
                    "undelivered",
                    models.BooleanField(default=False, help_text="Its latest mail was given up."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MailStatus",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                (
                    "site_url",
                    models.TextField(
                        help_text="A copy of the site at another address notifies nobody."
                    ),
                ),
                (
                    "since",
                    models.BigIntegerField(
                        default=0, help_text="Earlier turns and challenges get no mail."
                    ),
                ),
                (
                    "looked_to",
                    models.BigIntegerField(
                        help_text="Later turns and challenges are yet to be found."
                    ),
                ),
                ("sent", models.BigIntegerField(default=0)),
                ("failed", models.BigIntegerField(default=0)),
                (
                    "error",
                    models.TextField(blank=True, help_text="Why the latest try failed, if it did."),
                ),
            ],
        ),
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
