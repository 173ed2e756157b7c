import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaign.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaign", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Group",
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
                ("name", models.CharField(max_length=200)),
                ("notes", models.TextField(blank=True, max_length=50000)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="groups",
                        to="campaign.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("name", "pk"),
            },
        ),
        migrations.CreateModel(
            name="NPC",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("deleted_at", models.DateTimeField(blank=True, editable=False, null=True)),
                ("name", models.CharField(max_length=200)),
                (
                    "tier",
                    models.CharField(
                        choices=[("minor", "Minor"), ("notable", "Notable"), ("major", "Major")],
                        default="minor",
                        max_length=10,
                    ),
                ),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        default=0, validators=[django.core.validators.MaxValueValidator(99)]
                    ),
                ),
                ("tags", models.JSONField(blank=True, default=list, verbose_name="story tags")),
                ("public_notes", models.TextField(blank=True, max_length=50000)),
                ("private_notes", models.TextField(blank=True, max_length=50000)),
                ("sheet", models.JSONField(blank=True, null=True)),
                ("sheet_version", models.PositiveSmallIntegerField(default=1, editable=False)),
                (
                    "key",
                    models.CharField(default=campaign.keys.new_key, editable=False, max_length=10),
                ),
                ("alias", models.CharField(blank=True, max_length=200)),
                ("in_party", models.BooleanField(default=False)),
                ("lasting", models.JSONField(blank=True, default=dict, editable=False)),
                ("folded_names", models.TextField(default="", editable=False)),
                ("folded_text", models.TextField(default="", editable=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="npcs",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "groups",
                    models.ManyToManyField(blank=True, related_name="members", to="npcs.group"),
                ),
                (
                    "portrait",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.portrait",
                    ),
                ),
            ],
            options={
                "verbose_name": "NPC",
                "ordering": ("folded_names", "pk"),
            },
        ),
        migrations.CreateModel(
            name="Relationship",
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
                ("text", models.CharField(max_length=200)),
                (
                    "npc",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="relationships",
                        to="npcs.npc",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="relationships_from_others",
                        to="npcs.npc",
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
            },
        ),
        migrations.CreateModel(
            name="Template",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                (
                    "tier",
                    models.CharField(
                        choices=[("minor", "Minor"), ("notable", "Notable"), ("major", "Major")],
                        default="minor",
                        max_length=10,
                    ),
                ),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        default=0, validators=[django.core.validators.MaxValueValidator(99)]
                    ),
                ),
                ("tags", models.JSONField(blank=True, default=list, verbose_name="story tags")),
                ("public_notes", models.TextField(blank=True, max_length=50000)),
                ("private_notes", models.TextField(blank=True, max_length=50000)),
                ("sheet", models.JSONField(blank=True, null=True)),
                ("sheet_version", models.PositiveSmallIntegerField(default=1, editable=False)),
                (
                    "key",
                    models.CharField(
                        default=campaign.keys.new_key, editable=False, max_length=10, unique=True
                    ),
                ),
                ("system", models.CharField(max_length=20)),
                ("shared", models.BooleanField(default=False)),
                ("edition", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="templates",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "portrait",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaign.portrait",
                    ),
                ),
            ],
            options={
                "ordering": ("name", "pk"),
            },
        ),
        migrations.CreateModel(
            name="MajorTemplate",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("npcs.template",),
        ),
        migrations.CreateModel(
            name="MinorTemplate",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("npcs.template",),
        ),
        migrations.CreateModel(
            name="NotableTemplate",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("npcs.template",),
        ),
        migrations.AddConstraint(
            model_name="group",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="group_key_in_campaign"
            ),
        ),
        migrations.AddIndex(
            model_name="npc",
            index=models.Index(fields=["campaign", "in_party"], name="npcs_npc_campaig_0134be_idx"),
        ),
        migrations.AddConstraint(
            model_name="npc",
            constraint=models.UniqueConstraint(
                fields=("campaign", "key"), name="npc_key_in_campaign"
            ),
        ),
        migrations.AddConstraint(
            model_name="template",
            constraint=models.UniqueConstraint(
                condition=models.Q(("owner", None)), fields=("system", "name"), name="one_built_in"
            ),
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=campaign.keys.new_key, editable=False, max_length=10, unique=True
                    ),
                ),
                ("title", models.CharField(max_length=200)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("sources", models.BinaryField()),
                ("readings", models.BinaryField()),
                ("choices", models.JSONField(default=dict)),
                ("stored_at", models.DateTimeField(null=True)),
                ("added", models.PositiveIntegerField(default=0)),
                ("replaced", models.PositiveIntegerField(default=0)),
                ("receipt", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaign.campaign",
                    ),
                ),
                (
                    "gm",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-created_at", "-pk"),
            },
        ),
    ]
