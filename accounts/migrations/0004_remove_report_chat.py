from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_fill_quotes_and_skeletons")]

    operations = [migrations.RemoveField(model_name="report", name="chat")]
