import django.core.serializers.json
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import campaign.keys
import encounters.models.encounter
import encounters.stored


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Encounter",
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
                (
                    "name",
                    models.CharField(help_text="Players see it once it starts.", max_length=200),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("prep", "In prep"),
                            ("running", "Running"),
                            ("paused", "Paused"),
                            ("ended", "Ended"),
                        ],
                        default="prep",
                        editable=False,
                        max_length=10,
                    ),
                ),
                ("position", models.IntegerField(default=0, editable=False)),
                (
                    "prepared",
                    models.JSONField(
                        default=encounters.models.encounter.blank_prep, editable=False
                    ),
                ),
                ("opening", models.JSONField(editable=False, null=True)),
                (
                    "opening_owned",
                    models.JSONField(
                        default=dict,
                        editable=False,
                        encoder=django.core.serializers.json.DjangoJSONEncoder,
                    ),
                ),
                ("scene", models.JSONField(editable=False, null=True)),
                ("ended_at", models.DateTimeField(editable=False, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounters",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "pk"),
            },
        ),
        migrations.CreateModel(
            name="GameNight",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("number", models.PositiveIntegerField()),
                ("began_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="nights",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("revision", models.PositiveIntegerField()),
                ("request_key", models.CharField(blank=True, max_length=64)),
                ("round", models.PositiveIntegerField()),
                ("events", models.JSONField()),
                ("players_events", models.JSONField()),
                ("is_public", models.BooleanField()),
                ("undone", models.BooleanField(default=False)),
                ("starred", models.BooleanField(default=False)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("chapter", models.CharField(blank=True, max_length=64)),
                ("superseded", models.BooleanField(default=False)),
                ("turning", models.CharField(blank=True, max_length=20)),
                ("called", models.CharField(blank=True, max_length=64)),
                ("caller", models.CharField(blank=True, max_length=64)),
                ("refs", models.TextField(blank=True)),
                ("words", models.TextField(blank=True)),
                ("players_words", models.TextField(blank=True)),
                (
                    "encounter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="entries",
                        to="encounters.encounter",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="entries",
                        to="encounters.gamenight",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "ordering": ("revision",),
            },
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("live", "Live"), ("prep", "Prep"), ("rehearsal", "Rehearsal")],
                        max_length=10,
                    ),
                ),
                ("scene", models.JSONField(default=encounters.stored.blank_scene)),
                ("revision", models.PositiveIntegerField(default=0)),
                (
                    "depth",
                    models.PositiveIntegerField(
                        default=0, help_text="The snapshot that undo restores."
                    ),
                ),
                (
                    "pause_asked",
                    models.BooleanField(default=False, help_text="By whom is never recorded."),
                ),
                ("moved_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "encounter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="tables",
                        to="encounters.encounter",
                    ),
                ),
                (
                    "night",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="encounters.gamenight",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("depth", models.PositiveIntegerField()),
                ("scene", models.JSONField()),
                ("owned", models.JSONField(encoder=django.core.serializers.json.DjangoJSONEncoder)),
                (
                    "entry",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="snapshot",
                        to="encounters.entry",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="snapshots",
                        to="encounters.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("command", models.TextField()),
                ("summary", models.TextField()),
                ("request_key", models.CharField(max_length=64)),
                ("scene", models.CharField(max_length=64)),
                ("round", models.PositiveIntegerField()),
                ("refusal", models.TextField(blank=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.character",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="proposals",
                        to="encounters.table",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.AddField(
            model_name="entry",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="entries",
                to="encounters.table",
            ),
        ),
        migrations.AddConstraint(
            model_name="encounter",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="encounter_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="gamenight",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="night_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("kind", "live")), fields=("campaign",), name="one_live_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                fields=("encounter", "kind"), name="one_table_of_a_kind"
            ),
        ),
        migrations.AddConstraint(
            model_name="snapshot",
            constraint=models.UniqueConstraint(
                fields=("table", "depth"), name="one_snapshot_a_depth"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["table", "request_key"], name="encounters__table_i_9e954c_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["table", "chapter", "revision"], name="encounters__table_i_20907d_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["table", "turning"], name="encounters__table_i_03efe2_idx"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["table", "called"], name="encounters__table_i_7f8fcc_idx"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["night", "revision"], name="encounters__night_i_a75ed4_idx"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(
                fields=("table", "revision"), name="one_entry_a_revision"
            ),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("table", "key"), name="entry_key_in_table"),
        ),
    ]
