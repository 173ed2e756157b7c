"""The pages and moves of a campaign of many years. docs/performance.md gives its size."""

from statistics import median

from bench.large import large_campaign
from bench.processes import ServerProcess, serving
from bench.report import Report
from bench.visitor import Visitor, owner
from campaign.models import Campaign
from encounters.demos import load_demo
from encounters.models import Table
from npcs.bestiary.section import section_url
from npcs.status import set_met
from rulebook.registry import SYSTEMS

VISITS, MOVES = 7, 200
NOISE = 1.1
"""How far apart two campaigns that are just alike may come out."""


def run(report: Report) -> None:
    campaign = large_campaign(with_lore=True)
    for npc in campaign.npcs.filter(lasting={}):
        set_met(npc, True)
    with serving() as server:
        gm, player = Visitor(server, owner()), Visitor(server, campaign.characters.earliest("pk"))
        gm.tap(campaign, "time_passes")
        bare = gm.bare_request()
        for visitor, pages in ((gm, gms_pages(campaign)), (player, players_pages(campaign))):
            for name, path in pages.items():
                report.figure(name, _visit(visitor, path), "ms", baseline=bare, at_most=100)
        _moves(report, server, campaign)


def gms_pages(campaign: Campaign) -> dict[str, str]:
    root, npc = campaign.get_absolute_url(), campaign.npcs.get(name="Duke Aldemar")
    night, group = campaign.nights.get(number=50), campaign.groups.latest("pk")
    return {
        "campaigns": "/",
        "the GM's screen": root,
        "Tonight": f"{root}tonight/",
        "the web of ties": f"{root}tonight/web/",
        "the web around a group": f"{root}tonight/web/?around={group.key}",
        "a group": group.get_absolute_url(),
        "threads": f"{root}threads/",
        "an NPC's memories": f"{root}chronicle/people/{npc.key}/memories/",
        "what links to an NPC": f"{root}chronicle/links/{npc.key}/",
        "encounters": f"{root}encounters/",
        "an encounter's sheet": f"{root}encounters/{campaign.encounters.latest('pk').key}/sheet/",
        "scenes": f"{root}scenes/",
        "characters": f"{root}characters/",
        "settings": f"{root}settings/",
        "invite": f"{root}invite/",
        "bin": f"{root}bin/",
        "export": f"{root}export/",
        "roster": f"{root}roster/",
        "roster, last page": f"{root}roster/?page=999",
        "roster, searched": f"{root}roster/?q=the",
        "roster, as index cards": f"{root}roster/cards/",
        "groups": f"{root}roster/groups/",
        "new NPC": f"{root}roster/new-npc/",
        "an NPC": npc.get_absolute_url(),
        "an NPC's form": f"{npc.get_absolute_url()}edit/",
        "an NPC's appearances": f"{root}chronicle/people/{npc.key}/",
        "bestiary": "/bestiary/",
        "bestiary, a section": section_url("minor"),
        "a recap": f"{root}chronicle/nights/{night.key}/recap/",
        "a players' recap": f"{root}chronicle/nights/{night.key}/players-recap/",
        **_reading(campaign, root),
    }


def players_pages(campaign: Campaign) -> dict[str, str]:
    root, knight = campaign.tracker_path, campaign.npcs.get(name="Toll Knight")
    pages = {
        "tracker": root,
        "notebook": f"{root}people/",
        "a person's page": f"{root}people/page/{knight.key}/",
        "a group's page": f"{root}people/page/{campaign.groups.latest('pk').key}/",
        **_reading(campaign, root),
    }
    return {f"players: {name}": path for name, path in pages.items()}


def _reading(campaign: Campaign, root: str) -> dict[str, str]:
    night = campaign.nights.get(number=50)
    opening = Table.objects.live(campaign).entries.filter(night=night).earliest("revision")
    return {
        "chronicle": f"{root}chronicle/",
        "a game night": f"{root}chronicle/nights/{night.key}/",
        "a scene's story": f"{root}chronicle/scenes/{opening.key}/",
        "search, a common word": f"{root}search/?q=the",
        "search, a word that is nowhere": f"{root}search/?q=xyzzy",
    }


def _visit(visitor: Visitor, path: str) -> float:
    visitor.get(path)
    return median(visitor.send("GET", path).milliseconds for _ in range(VISITS))


def _moves(report: Report, server: ServerProcess, old: Campaign) -> None:
    """The two take turns, so that whatever else the machine is doing falls on both alike."""
    gm, new = Visitor(server, owner()), load_demo(owner(), SYSTEMS["osrplus"])
    pairs = [[gm.tap(it, "roll") for it in (old, new)] for _ in range(MOVES)]
    there, here = map(median, zip(*pairs, strict=True))
    report.figure(
        "a move, beside a new campaign's", there, "ms", baseline=here, at_most=here * NOISE
    )
