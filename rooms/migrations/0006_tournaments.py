from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rooms", "0005_clubs"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="pairing",
            field=models.JSONField(
                help_text="In a tournament, the terms of its matches.", null=True
            ),
        ),
    ]
