from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0005_deck_played"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="series",
            field=models.CharField(
                help_text="A key that the matches of a series share.", max_length=16, null=True
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("series__isnull", False)), fields=["series"], name="of_a_series"
            ),
        ),
    ]
