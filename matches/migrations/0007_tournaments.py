from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0006_clubs"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="tournament",
            field=models.CharField(help_text="Its id.", max_length=16, null=True),
        ),
        migrations.AlterField(
            model_name="match",
            name="series",
            field=models.CharField(
                help_text="A key that the matches of a series, or of a tournament's pairing, share.",
                max_length=16,
                null=True,
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("tournament__isnull", False)),
                fields=["tournament", "started_at", "id"],
                name="of_a_tournament",
            ),
        ),
    ]
