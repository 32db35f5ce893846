from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0005_clubs"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="line",
            name="tournament",
            field=models.CharField(help_text="Its public id.", max_length=16, null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="pairing",
            field=models.JSONField(
                help_text="In a tournament, the terms of its matches.", null=True
            ),
        ),
        migrations.AddIndex(
            model_name="line",
            index=models.Index(
                condition=models.Q(("tournament__isnull", False)),
                fields=["tournament", "id"],
                name="tournament_lines",
            ),
        ),
    ]
