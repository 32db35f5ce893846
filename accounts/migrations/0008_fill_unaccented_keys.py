from typing import Any

from django.db import migrations

from accounts import names


def fill(apps: Any, _: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    for pk, name in list(users.values_list("pk", "username")):
        users.filter(pk=pk).update(unaccented_key=names.unaccented(name))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_clubs")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
