from django.db import models


class Installation(models.Model):
    """One row, by which a process that starts knows that it fits this database."""

    id = models.SmallIntegerField(primary_key=True, default=1)
    key_check = models.TextField(help_text="Derived from the secret key.")
    home = models.TextField(
        blank=True, help_text="Where PostgreSQL keeps it. A restore changes it."
    )

    def __str__(self) -> str:
        return "Installation"
