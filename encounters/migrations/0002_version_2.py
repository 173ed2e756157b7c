import django.db.models.deletion
from django.db import migrations, models

from encounters import differences


def keep_only_differences(apps, schema_editor):
    """A version 1 snapshot held a whole scene. Undo and redo each lead away from the table's."""
    for table in apps.get_model("encounters", "Table").objects.iterator(1):
        to_undo = table.snapshots.filter(depth__lte=table.depth).order_by("-depth")
        to_redo = table.snapshots.filter(depth__gt=table.depth).order_by("depth")
        for snapshots in (to_undo, to_redo):
            scene = table.encounter.prepared if table.kind == "prep" else table.scene
            for pk in list(snapshots.values_list("pk", flat=True)):
                row = table.snapshots.filter(pk=pk)
                other = row.get().difference
                row.update(difference=differences.between(scene, other))
                scene = other


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0001_initial"),
    ]

    operations = [
        migrations.RenameField(model_name="snapshot", old_name="scene", new_name="difference"),
        migrations.AddField(
            model_name="snapshot",
            name="encounter",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="encounters.encounter",
            ),
        ),
        migrations.AddField(
            model_name="snapshot", name="standing", field=models.JSONField(null=True)
        ),
        migrations.AddField(
            model_name="snapshot",
            name="size",
            field=models.PositiveIntegerField(default=0, help_text="In bytes, when it was made."),
        ),
        migrations.AddField(
            model_name="table",
            name="night_number",
            field=models.PositiveIntegerField(
                default=0,
                help_text="What the chronicle calls that night, or 0 until the next move.",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="filed_under",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["table", "filed_under", "revision"], name="entry_by_filing"),
        ),
        migrations.RunPython(keep_only_differences),
    ]
