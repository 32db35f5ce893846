from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_fill_unaccented_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="report",
            name="tournament",
            field=models.CharField(blank=True, db_default="", max_length=16),
        ),
        migrations.AddField(
            model_name="report",
            name="tournament_text",
            field=models.TextField(
                blank=True, db_default="", help_text="A copy, erased with its organiser's account."
            ),
        ),
    ]
