"""Copies of templates: in the bestiary, and on a roster. Each copy has a portrait of its own."""

from collections.abc import Sequence

from django.db import transaction

from campaign.models import Campaign, User
from npcs.adding import add_to_roster
from npcs.models import NPC, Template
from rulebook.core import limits

SUFFIX = " (copy)"


@transaction.atomic
def copy_for(gm: User, templates: Sequence[Template]) -> list[Template]:
    """The copies are private, whatever the originals were."""
    copies = [
        Template(
            owner=gm,
            system=template.system,
            game=template.game,
            portrait=template.portrait.copy_to(None) if template.portrait else None,
            **template.profile_fields()
            | {"name": template.name[: limits.NAME - len(SUFFIX)] + SUFFIX},
        )
        for template in templates
    ]
    return Template.objects.bulk_create(copies)


@transaction.atomic
def copy_to_roster(campaign: Campaign, templates: Sequence[Template]) -> list[NPC]:
    """Templates of the campaign's own system: all of them, or a `Refusal` and none."""
    rules = campaign.rules
    profiles = [
        rules.adopted(it.profile).model_copy(update={"name": rules.name_in_play(it.name)})
        for it in templates
    ]
    npcs = add_to_roster(campaign, profiles)
    for template, npc in zip(templates, npcs, strict=True):
        npc.copy_portrait(template.portrait)
    return npcs
