"""The notes that are hardest to draw."""

from bench.trial import Trial
from rulebook.core import limits

NOTES = {
    "wide tables with short rows": "|a" * 256 + "\n" + "|-" * 256 + "\n" + "x\n" * 256 + "\n",
    "quotations that break off": "> # a\nb\n",
    "deep quotations": ">" * 19 + "a\n\n",
    "open brackets": "[",
}


def run(trial: Trial) -> None:
    for name, piece in NOTES.items():
        note = piece * (limits.NOTE // len(piece))
        npc = trial.campaign.npcs.create(name="Scribe", public_notes=note)
        page = trial.gm.send("GET", npc.get_absolute_url())
        trial.answered(f"a note of {name}", page, "Scribe")
        trial.report.figure("  its page", len(page.body) / 2**10, "KB", at_most=500)
