from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("archives", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="recap",
            name="version",
        ),
    ]
