from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "visitor",
                        "key",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("visitor", models.BigIntegerField()),
                ("key", models.CharField(max_length=64)),
                ("at", models.BigIntegerField(db_index=True)),
            ],
        ),
        migrations.AddField(
            model_name="line",
            name="heard_by",
            field=models.JSONField(help_text="In a room, the users who were sent it.", null=True),
        ),
        migrations.AddField(
            model_name="line",
            name="match",
            field=models.BigIntegerField(
                help_text="The room's latest, or else its first.", null=True
            ),
        ),
    ]
