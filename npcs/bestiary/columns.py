"""The columns of a section's list."""

from django.contrib import admin
from django.db.models.functions import Lower
from django.template.loader import render_to_string

from npcs.models import Template


def _cell(partial: str, template: Template) -> str:
    return render_to_string(f"admin/pieces.html#{partial}", {"template": template})


@admin.display(description="Name", ordering=Lower("name"))
def who(template: Template) -> str:
    return _cell("who", template)


@admin.display(description="Level", ordering="level")
def summary(template: Template) -> str:
    return template.summary


@admin.display(description="Story tags")
def story_tags(template: Template) -> str:
    return _cell("tags", template)


@admin.display(description="System", ordering="system")
def rules(template: Template) -> str:
    return template.rules.name


@admin.display(description="Whose", ordering="owner__username")
def whose(template: Template) -> str:
    return _cell("whose", template)
