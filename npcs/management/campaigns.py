"""The campaign that a command is told to work on."""

from campaign.models import Campaign
from npcs.folding import fold
from rulebook.core.refusals import Refusal


def campaign_to_fill(wanted: str, *, dry_run: bool) -> Campaign:
    campaign = campaign_called(wanted)
    if campaign.archived_at and not dry_run:
        raise Refusal(f"{campaign.name} is archived, so nothing in it can change.")
    return campaign


def campaign_called(wanted: str) -> Campaign:
    """By its id, which is in its address, or else by its name in any case."""
    everyone = list(Campaign.objects.kept())
    found = [it for it in everyone if it.key == wanted]
    found = found or [it for it in everyone if fold(it.name) == fold(wanted)]
    if len(found) == 1:
        return found[0]
    reason = "Several campaigns are" if found else "No campaign is"
    choices = "".join(f"\n  {it.key}  {it.name}" for it in found or everyone)
    advice = f"Give one of these ids:{choices}" if choices else "There are none here."
    raise Refusal(f"{reason} called “{wanted}”. {advice}")
