from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_addresses_and_unused_tokens"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitesettings",
            name="workshop",
            field=models.BooleanField(
                default=True, help_text="Players may make their own sets of cards, and play them."
            ),
        ),
    ]
