"""Commands past a limit, and the fullest log and scene that are within them."""

from urllib.parse import urlencode

from bench.report import Report
from bench.tallies import Tally
from bench.trial import MILLISECONDS, Trial
from bench.visitor import Reply, SceneAndRound, Visitor, owner
from npcs.models import NPC, Template
from rulebook.core import limits

BOARD_KILOBYTES = 150
MB = 2**20
ESSAY = "word " * (limits.NOTE // 5)


def run(trial: Trial) -> None:
    Template.objects.create(owner=owner(), system="osrplus", name="Bore", private_notes=ESSAY)
    _refusals(trial)
    tally = Tally.at_a_new_table()
    _long_lines(trial.report, Visitor(trial.server, tally.character), tally)
    _heavy_scene(trial.report, trial.gm)


def _refusals(trial: Trial) -> None:
    gm, campaign = trial.gm, trial.campaign
    NPC.objects.bulk_create(NPC(campaign=campaign, name="Extra") for _ in range(limits.ROSTER))

    def give(do: str, **fields: object) -> Reply:
        return gm.give(campaign, SceneAndRound.of(campaign).request(do, **fields))

    for _ in range(limits.CLOCKS):
        give("add_clock", name="Clock")
    trial.refused("9,999 figures", give("add", text="9999 rats"), "200 figures")
    trial.refused("180 figures with long notes", give("add", text="180 bores"), "2 MB")
    trial.refused("a 101st clock", give("add_clock", name="Clock"), "100 clocks")
    trial.refused("a name of 1 MB", give("add_trait", name="x" * MB), "200 characters")
    trial.refused("a note of 1 MB", give("narrate", text="x" * MB), "50,000 characters")
    trial.refused("9,999 exploding dice", give("roll", formula="9999d2!"), "100 dice")
    roster, form = f"{gm.table(campaign)}roster/", urlencode({"name": "One more"}).encode()
    trial.refused("a 5,001st NPC", gm.send("POST", roster, form), "5,000")


def _long_lines(report: Report, player: Visitor, tally: Tally) -> None:
    """A player writes all that a line may hold, over and over, and their phone draws each."""
    for at in range(100):
        player.give(tally.campaign, tally.moment.request("narrate", text=f"{at:3}{'🐉' * 49_997}"))
        player.get(player.table(tally.campaign))
    name = "a tracker after 100 longest log lines"
    page = player.send("GET", player.table(tally.campaign))
    report.figure(name, page.milliseconds, "ms", at_most=MILLISECONDS)
    report.figure("  its size", len(page.body) / 2**10, "KB", at_most=BOARD_KILOBYTES)


def _heavy_scene(report: Report, gm: Visitor) -> None:
    """As many figures as a scene takes, with as much text, and notes that are hard to parse."""
    tally = Tally.at_a_new_table()
    gm.tap(tally.campaign, "add", text="38 bores")
    gm.tap(tally.campaign, "add", text="140 rats")
    gm.tap(tally.campaign, "set_notes", notes="[a](" * 12_500, read_aloud="*a _" * 12_500)
    gm.get(gm.table(tally.campaign))
    move = gm.tap(tally.campaign, "roll", formula="100d2!")
    page = gm.send("GET", gm.table(tally.campaign))
    report.figure("100 exploding dice in the fullest scene", move, "ms", at_most=MILLISECONDS)
    report.figure("  the GM's screen after it", page.milliseconds, "ms", at_most=MILLISECONDS)
