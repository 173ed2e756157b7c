from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.models.functions import Left, Length
from django.db.models.lookups import GreaterThan

import campaign.keys
from npcs.folding import LONGEST_NAMES, fold, fold_names
from npcs.models.npc import fold_seen
from rulebook.core.versions import upgraded
from rulebook.registry import find_system


def shorten_folded_names(apps: Any, schema_editor: Any) -> None:
    npcs = apps.get_model("npcs", "NPC").objects
    too_long = npcs.filter(GreaterThan(Length("folded_names"), LONGEST_NAMES))
    too_long.update(folded_names=Left("folded_names", LONGEST_NAMES))


def fold_sightings(apps: Any, schema_editor: Any) -> None:
    npcs = apps.get_model("npcs", "NPC").objects
    for pk, lasting in npcs.values_list("pk", "lasting").iterator(chunk_size=100):
        if folded := fold_seen(lasting):
            npcs.filter(pk=pk).update(folded_seen=folded)


def fold_templates(apps: Any, schema_editor: Any) -> None:
    for row in apps.get_model("npcs", "Template").objects.iterator(chunk_size=100):
        rules = find_system(row.system)
        sheet = upgraded("sheet", row.sheet, row.sheet_version, row.system)
        profile = rules.profile_type(name=row.name, tier=row.tier, level=row.level, sheet=sheet)
        description = row.public_notes or ("" if row.owner_id else row.private_notes)
        row.folded_names = fold_names(row.name)
        row.folded_text = fold(rules.summary(profile), description, *row.tags)
        row.save(update_fields=["folded_names", "folded_text"])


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
        ("npcs", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="npc",
            name="sheet_version",
            field=models.PositiveSmallIntegerField(default=2, editable=False),
        ),
        migrations.AlterField(
            model_name="template",
            name="sheet_version",
            field=models.PositiveSmallIntegerField(default=2, editable=False),
        ),
        migrations.AddField(
            model_name="npc",
            name="folded_seen",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="template",
            name="folded_names",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="template",
            name="folded_text",
            field=models.TextField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="group",
            name="deleted_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="template",
            name="deleted_at",
            field=models.DateTimeField(blank=True, editable=False, null=True),
        ),
        migrations.AddField(
            model_name="npc",
            name="attitude",
            field=models.CharField(
                choices=[
                    ("hostile", "Hostile"),
                    ("wary", "Wary"),
                    ("neutral", "Neutral"),
                    ("friendly", "Friendly"),
                    ("loyal", "Loyal"),
                ],
                default="neutral",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="npc",
            name="calling",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="npc",
            name="manner",
            field=models.CharField(blank=True, max_length=1000),
        ),
        migrations.AddField(
            model_name="npc",
            name="secret",
            field=models.CharField(blank=True, max_length=1000),
        ),
        migrations.AddField(
            model_name="npc",
            name="want",
            field=models.CharField(blank=True, max_length=1000),
        ),
        migrations.AddField(
            model_name="template",
            name="attitude",
            field=models.CharField(
                choices=[
                    ("hostile", "Hostile"),
                    ("wary", "Wary"),
                    ("neutral", "Neutral"),
                    ("friendly", "Friendly"),
                    ("loyal", "Loyal"),
                ],
                default="neutral",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="template",
            name="calling",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="template",
            name="manner",
            field=models.CharField(blank=True, max_length=1000),
        ),
        migrations.AddField(
            model_name="template",
            name="secret",
            field=models.CharField(blank=True, max_length=1000),
        ),
        migrations.AddField(
            model_name="template",
            name="want",
            field=models.CharField(blank=True, max_length=1000),
        ),
        migrations.CreateModel(
            name="Memory",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("edits", models.PositiveIntegerField(default=0, editable=False)),
                ("text", models.CharField(max_length=1000)),
                ("night", models.PositiveIntegerField(default=0)),
                ("is_known", models.BooleanField(default=False)),
                ("is_promise", models.BooleanField(default=False)),
                ("is_open", models.BooleanField(default=False)),
                ("folded", models.TextField(default="", editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memories",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memories",
                        to="npcs.npc",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "memories",
                "ordering": ("-is_open", "-night", "-pk"),
                "indexes": [
                    models.Index(fields=["npc", "is_open", "night", "id"], name="memory_foremost")
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "key"), name="memory_key_in_campaign"
                    )
                ],
            },
        ),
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
        migrations.AddField(
            model_name="group",
            name="attitude",
            field=models.CharField(
                choices=[
                    ("hostile", "Hostile"),
                    ("wary", "Wary"),
                    ("neutral", "Neutral"),
                    ("friendly", "Friendly"),
                    ("loyal", "Loyal"),
                ],
                default="neutral",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="colour",
            field=models.CharField(
                choices=[
                    ("blue", "Blue"),
                    ("red", "Red"),
                    ("green", "Green"),
                    ("purple", "Purple"),
                    ("gold", "Gold"),
                    ("pink", "Pink"),
                    ("grey", "Grey"),
                ],
                default="grey",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="group",
            name="strength",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (1, "1: a handful"),
                    (2, "2: a force"),
                    (3, "3: a power"),
                    (4, "4: a great power"),
                ],
                default=2,
            ),
        ),
        migrations.CreateModel(
            name="Enmity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="npcs.group",
                    ),
                ),
                (
                    "target",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="npcs.group",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "enmities",
            },
        ),
        migrations.AddField(
            model_name="group",
            name="against",
            field=models.ManyToManyField(
                blank=True, related_name="opponents", through="npcs.Enmity", to="npcs.group"
            ),
        ),
        migrations.CreateModel(
            name="Goal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("edits", models.PositiveIntegerField(default=0, editable=False)),
                ("name", models.CharField(max_length=200)),
                ("outcome", models.CharField(blank=True, max_length=1000)),
                ("segments", models.PositiveSmallIntegerField(default=6)),
                ("value", models.PositiveSmallIntegerField(default=0)),
                ("seen", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="goals",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="goals",
                        to="npcs.group",
                    ),
                ),
                (
                    "npc",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="goals",
                        to="npcs.npc",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="PlayersNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("text", models.CharField(max_length=1000)),
                ("folded", models.TextField(default="", editable=False)),
                ("night", models.PositiveIntegerField(default=0)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("about", models.CharField(max_length=10)),
                ("alias", models.CharField(blank=True, max_length=200)),
                ("signed", models.CharField(max_length=200)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="players_notes",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="notes",
                        to="campaign.character",
                    ),
                ),
            ],
            options={
                "ordering": ("-pk",),
            },
        ),
        migrations.CreateModel(
            name="Rumour",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("edits", models.PositiveIntegerField(default=0, editable=False)),
                ("text", models.CharField(max_length=1000)),
                ("folded", models.TextField(default="", editable=False)),
                ("night", models.PositiveIntegerField(default=0)),
                ("draft", models.CharField(blank=True, max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rumours",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("-pk",),
            },
        ),
        migrations.CreateModel(
            name="Thread",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("name", models.CharField(max_length=200)),
                ("notes", models.TextField(blank=True, max_length=50000)),
                ("is_closed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="threads",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("is_closed", "-pk"),
            },
        ),
        migrations.CreateModel(
            name="Clue",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("edits", models.PositiveIntegerField(default=0, editable=False)),
                ("text", models.CharField(max_length=1000)),
                ("folded", models.TextField(default="", editable=False)),
                ("is_found", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="clues",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "thread",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="clues",
                        to="npcs.thread",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.AddConstraint(
            model_name="enmity",
            constraint=models.UniqueConstraint(fields=("group", "target"), name="one_enmity"),
        ),
        migrations.AddConstraint(
            model_name="goal",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="goal_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="goal",
            constraint=models.CheckConstraint(
                condition=models.Q(("group", None), ("npc", None), _connector="XOR"),
                name="goal_has_one_owner",
            ),
        ),
        migrations.AddIndex(
            model_name="playersnote",
            index=models.Index(fields=["campaign", "about"], name="note_by_subject"),
        ),
        migrations.AddConstraint(
            model_name="playersnote",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="note_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="rumour",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="rumour_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="thread",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="thread_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="clue",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="clue_key_in_campaign"
            ),
        ),
        migrations.AddField(
            model_name="template",
            name="game",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="campaign.owngame",
            ),
        ),
        migrations.CreateModel(
            name="CampaignRandomTable",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("edits", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("name", models.CharField(max_length=200)),
                ("dice", models.CharField(max_length=200)),
                ("is_deck", models.BooleanField(default=False)),
                ("drawn", models.JSONField(default=list)),
                ("purpose", models.CharField(blank=True, max_length=20)),
                ("level", models.PositiveSmallIntegerField(default=0)),
                ("size", models.PositiveSmallIntegerField()),
                ("nested", models.JSONField(default=list)),
                ("rows", models.JSONField()),
                ("folded", models.TextField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="random_tables",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("campaign", "key"), name="random_table_key_in_campaign"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="OwnRandomTable",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("name", models.CharField(max_length=200)),
                ("dice", models.CharField(max_length=200)),
                ("is_deck", models.BooleanField(default=False)),
                ("drawn", models.JSONField(default=list)),
                ("purpose", models.CharField(blank=True, max_length=20)),
                ("level", models.PositiveSmallIntegerField(default=0)),
                ("size", models.PositiveSmallIntegerField()),
                ("nested", models.JSONField(default=list)),
                ("rows", models.JSONField()),
                ("folded", models.TextField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="random_tables",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("owner", "key"), name="random_table_key_for_gm")
                ],
            },
        ),
        migrations.RunPython(shorten_folded_names, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="npc",
            index=models.Index(fields=["campaign", "folded_names"], name="npc_by_name"),
        ),
        migrations.AddIndex(
            model_name="template",
            index=models.Index(fields=["system", "folded_names"], name="template_by_name"),
        ),
        # These come last: PostgreSQL may not alter a table whose rows have just been changed.
        migrations.RunPython(fold_sightings, migrations.RunPython.noop),
        migrations.RunPython(fold_templates, migrations.RunPython.noop),
        migrations.RunPython(lambda apps, editor: editor.connection.check_constraints()),
    ]
