"""Keeping what was rolled or copied. A double click keeps it once."""

from collections.abc import Iterable

from django.db import transaction

from campaign.locking import lock_campaign
from campaign.models import Campaign, OwnGame, Portrait, User
from npcs.adding import add_to_roster
from npcs.models import NPC, Profiled, Template
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile
from rulebook.registry import SYSTEMS, find_system


@transaction.atomic
def to_roster(campaign: Campaign, profile: Profile, portrait: Portrait | None = None) -> NPC:
    lock_campaign(campaign.pk)
    if twin := _twin(campaign.npcs.kept().filter(name=profile.name), profile):
        return twin
    [npc] = add_to_roster(campaign, [profile])
    npc.copy_portrait(portrait)
    return npc


@transaction.atomic
def to_bestiary(
    campaign: Campaign, gm: User, profile: Profile, portrait: Portrait | None = None
) -> Template:
    lock_campaign(campaign.pk)
    game = _game_for(gm, campaign)
    profile = (game.rules if game else find_system(campaign.system)).adopted(profile)
    face = portrait.data if portrait else None
    namesakes = gm.templates.filter(system=campaign.system, name=profile.name, portrait__data=face)
    return _twin(namesakes, profile) or Template.objects.create(
        owner=gm,
        system=campaign.system,
        game=game,
        portrait=portrait.copy_to(None) if portrait else None,
        **Template.columns_for(profile),
    )


def _game_for(gm: User, campaign: Campaign) -> OwnGame | None:
    """A GM who has only the campaign's copy of a game gets one of their own, for its templates."""
    if campaign.system in SYSTEMS:
        return None
    copy = {"name": campaign.rules.name, "definition": campaign.game}
    return gm.games.get_or_create(key=campaign.system, defaults=copy)[0]


@transaction.atomic
def give_sheet(npc: NPC, rolled: Profile) -> None:
    """Only the tier, the level and the sheet are written, and never over another sheet."""
    lock_campaign(npc.campaign_id)
    npc.refresh_from_db()
    if npc.sheet is not None and npc.profile.sheet != rolled.sheet:
        raise Refusal(f"{npc.name} has a sheet already, so it was left as it is.")
    npc.tier, npc.level, npc.sheet = rolled.tier, rolled.level, NPC.columns_for(rolled)["sheet"]
    npc.save(update_fields=["tier", "level", "sheet"])


def _twin[Row: Profiled](rows: Iterable[Row], profile: Profile) -> Row | None:
    return next((it for it in rows if it.columns_for(it.profile) == it.columns_for(profile)), None)
