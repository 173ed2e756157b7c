"""What a keepsake says of people and groups beyond who they are, in plain lines under headings."""

from collections import defaultdict
from collections.abc import Callable

from campaign.models import Campaign
from npcs.acquaintances import home_pages
from npcs.goals.pursuits import kept_goals
from npcs.links.directory import CampaignDirectory
from npcs.models import Goal
from rulebook.core import links

type Sections = dict[str, list[str]]

CAMPAIGN = ""
"""In place of a key: what belongs to nobody in particular."""


def lore(campaign: Campaign, *, for_gm: bool) -> defaultdict[str, Sections]:
    """For a GM it is by key. For players it is by the handle of a page of their notebook."""
    found: defaultdict[str, Sections] = defaultdict(lambda: defaultdict(list))
    in_words = CampaignDirectory(campaign).in_words if for_gm else links.plain
    memories = campaign.memories.all() if for_gm else campaign.memories.filter(is_known=True)
    dated = memories.order_by("night", "pk").values_list("npc__key", "text", "night")
    for key, text, night in dated:
        found[key]["Memories"].append(_dated(in_words(text), night))
    for rumour in campaign.rumours.order_by("pk"):
        found[CAMPAIGN]["Rumours"].append(_dated(in_words(rumour.text), rumour.night))
    notes = list(campaign.players_notes.order_by("pk"))
    pages = {} if for_gm else home_pages(campaign, {note.about for note in notes})
    for note in notes:
        page = pages.get((note.about, note.alias))
        if home := note.about if for_gm else page and page.handle:
            found[home]["What the players wrote"].append(_dated(str(note), note.night))
    goals = kept_goals(campaign)
    if for_gm:
        _add_plots(found, campaign, in_words)
        _add_random_tables(found[CAMPAIGN], campaign)
    else:
        shown = goals.exclude(seen=None)
        found[CAMPAIGN]["Clocks"] = [f"{it.name}: {it.seen} of {it.segments}" for it in shown]
    return found


def _add_plots(
    found: dict[str, Sections], campaign: Campaign, in_words: Callable[[str], str]
) -> None:
    for group in campaign.groups.prefetch_related("against"):
        against = [f"Works against {it}" for it in group.against.all()]
        standing = f"{group.get_attitude_display()}, strength {group.strength}"
        found[group.key]["About"] = [standing, *against, *in_words(group.notes).splitlines()]
    for goal in campaign.goals.select_related("group", "npc"):
        found[goal.owner.key]["Goals"].append(in_words(_goal(goal)))
    for thread in campaign.threads.prefetch_related("clues"):
        clues = [f"{'☑' if it.is_found else '☐'} {it.text}" for it in thread.clues.all()]
        lines = [*thread.notes.splitlines(), *clues] or ["No clues yet."]
        found[CAMPAIGN][f"Thread: {thread.name}"] += map(in_words, lines)


def _add_random_tables(sections: Sections, campaign: Campaign) -> None:
    for stored in campaign.random_tables.defer("folded").order_by("name"):
        rows = [f"{it.range}: {it.text}" for it in stored.random_table.rows]
        sections[f"Random table: {stored.name} ({stored.dice})"] += rows


def _goal(goal: Goal) -> str:
    then = goal.outcome and f". Then: {goal.outcome}"
    return f"{goal.name}: {goal.value} of {goal.segments}{then}"


def _dated(text: str, night: int) -> str:
    return f"{text} (night {night})" if night else text
