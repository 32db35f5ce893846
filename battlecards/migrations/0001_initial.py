from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Installation",
            fields=[
                ("id", models.SmallIntegerField(default=1, primary_key=True, serialize=False)),
                ("key_check", models.TextField(help_text="Derived from the secret key.")),
                (
                    "home",
                    models.TextField(
                        blank=True, help_text="Where PostgreSQL keeps it. A restore changes it."
                    ),
                ),
            ],
        ),
    ]
