from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_addresses_and_unused_tokens"),
    ]

    operations = [
        migrations.AddField(
            model_name="report",
            name="card_set",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="report",
            name="cards",
            field=models.TextField(
                blank=True, help_text="A copy, erased with their author's account."
            ),
        ),
        migrations.AddField(
            model_name="sitesettings",
            name="workshop",
            field=models.BooleanField(
                default=True, help_text="Players may make their own sets of cards, and play them."
            ),
        ),
    ]
