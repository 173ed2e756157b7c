"""The OSR+ demo, with a full log, so that its boards are as large as they get."""

from bench.processes import ServerProcess
from bench.visitor import Visitor, owner
from campaign.models import Campaign
from encounters.board_reads import GM_LOG
from encounters.demos import load_demo
from encounters.models import Table
from rulebook.registry import SYSTEMS

CLOCK = "The gate closes"


def table_of(figures: int, server: ServerProcess) -> tuple[Campaign, Visitor, Visitor]:
    """The campaign, its GM and a player. The demo has twelve figures to begin with."""
    campaign = load_demo(owner(), SYSTEMS["osrplus"])
    gm, player = Visitor(server, owner()), Visitor(server, campaign.characters.earliest("pk"))
    while missing := figures - len(Table.objects.live(campaign).scene["figures"]):
        gm.tap(campaign, "add", text=f"{min(missing, 20)} guards")
    for _ in range(GM_LOG.most):
        gm.tap(campaign, "roll")
    return campaign, gm, player
