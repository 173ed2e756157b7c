"""A roster and a bestiary of thousands, all of one name, whose notes have accents."""

from bench.trial import Trial
from bench.visitor import owner
from npcs.models import NPC, Template

NAME, MANY = "Garde", 4_900
NOTES = "Il était déjà là, près du château, à guetter. " * 60
SEEN = {"met": True, "last_seen": {"name": NAME, "notes": NOTES}}


def run(trial: Trial) -> None:
    campaign, gm, fields = trial.campaign, owner(), {"name": NAME, "public_notes": NOTES}
    NPC.objects.bulk_create(NPC(campaign=campaign, lasting=SEEN, **fields) for _ in range(MANY))
    Template.objects.bulk_create(
        Template(owner=gm, system="osrplus", **fields) for _ in range(MANY)
    )
    for text in ("e", "chateau+zzz"):
        people = trial.player.send("GET", f"{campaign.tracker_path}search/?q={text}")
        trial.answered(f"a player's search for {text}", people, "Search")
        trial.answered(
            "  in the bestiary", trial.gm.send("GET", f"/bestiary/?q={text}"), "Bestiary"
        )
    trial.gm.tap(campaign, "roll")  # A server's first move builds its models, whatever the roster.
    adding = trial.gm.tap(campaign, "add", text="3 nobodies")
    trial.report.figure("quick add among 9,800", adding, "ms", at_most=100)
    keepsake = trial.gm.send("GET", f"{campaign.get_absolute_url()}keepsake/gm/site/")
    trial.answered("a keepsake of 4,900 namesakes", keepsake, "Garde (4900)", at_most=10_000)
    gm.templates.filter(name=NAME).delete()
