from typing import Any

import django.db.models.deletion
from django.db import migrations, models

import campaign.keys


def make_ties(apps: Any, schema_editor: Any) -> None:
    """Players never saw a relationship, so each starts as a secret."""
    tie = apps.get_model("npcs", "Tie")
    columns = ("npc__campaign", "key", "npc__key", "text", "other__key")
    relationships = apps.get_model("npcs", "Relationship").objects.order_by("pk")
    tie.objects.bulk_create(
        tie(campaign_id=campaign_id, key=key, one=one, text=text, other=other)
        for campaign_id, key, one, text, other in relationships.values_list(*columns)
    )
    # PostgreSQL may not alter or index a table while checks on its new rows are waiting.
    schema_editor.connection.check_constraints([tie._meta.db_table])


def _id() -> models.Field[Any, Any]:
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def _belongs_to(model: str, related_name: str) -> models.Field[Any, Any]:
    return models.ForeignKey(
        on_delete=django.db.models.deletion.CASCADE, related_name=related_name, to=model
    )


class Migration(migrations.Migration):
    dependencies = [
        ("campaign", "0002_version_2"),
        ("npcs", "0003_memories"),
    ]

    operations = [
        # The table of memberships is there already, and imports' receipts hold its ids.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Membership",
                    fields=[
                        ("id", _id()),
                        ("npc", _belongs_to("npcs.npc", "memberships")),
                        ("group", _belongs_to("npcs.group", "memberships")),
                    ],
                    options={"db_table": "npcs_npc_groups", "unique_together": {("npc", "group")}},
                ),
                migrations.AlterField(
                    model_name="npc",
                    name="groups",
                    field=models.ManyToManyField(
                        blank=True,
                        related_name="members",
                        through="npcs.Membership",
                        to="npcs.group",
                    ),
                ),
            ]
        ),
        migrations.AddField(
            model_name="membership", name="known", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="group", name="known", field=models.BooleanField(default=False)
        ),
        migrations.CreateModel(
            name="Tie",
            fields=[
                ("id", _id()),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("one", models.CharField(max_length=10)),
                ("text", models.CharField(max_length=200)),
                ("other", models.CharField(max_length=10)),
                ("known", models.BooleanField(default=False)),
                ("campaign", _belongs_to("campaign.campaign", "ties")),
            ],
            options={
                "ordering": ("pk",),
                "indexes": [
                    models.Index(fields=["campaign", "one"], name="tie_by_one"),
                    models.Index(fields=["campaign", "other"], name="tie_by_other"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("campaign", "key"), name="tie_key_in_campaign")
                ],
            },
        ),
        migrations.RunPython(make_ties),
        migrations.DeleteModel(name="Relationship"),
    ]
