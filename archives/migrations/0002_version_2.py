from django.db import migrations, models


def begin_at_version_1(apps, schema_editor):
    apps.get_model("archives", "DataVersion").objects.create(version=1)


class Migration(migrations.Migration):
    dependencies = [
        ("archives", "0001_initial"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="recap",
            name="version",
        ),
        migrations.CreateModel(
            name="DataVersion",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("version", models.PositiveSmallIntegerField(default=2)),
            ],
        ),
        migrations.RunPython(begin_at_version_1, migrations.RunPython.noop),
    ]
