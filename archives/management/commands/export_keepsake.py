"""`retinue export_keepsake`."""

from argparse import ArgumentParser
from datetime import UTC
from pathlib import Path
from typing import Any

from django.conf import settings

from archives import releases
from archives.chronicle.history import History
from archives.commands import WritingCommand
from archives.files import drafting
from archives.keepsake import FORMS, keepsake
from npcs.management.campaigns import campaign_called


class Command(WritingCommand):
    help = "Write a campaign's chronicle and people to a ZIP file, as a site or as notes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", metavar="CAMPAIGN", help="its name or id")
        super().add_arguments(parser)
        parser.add_argument(
            "--form",
            choices=list(FORMS),
            default="site",
            help="a site that opens from disk (the default), or Markdown notes for Obsidian",
        )
        parser.add_argument(
            "--gm", action="store_true", help="the GM's edition, with secrets, not the players'"
        )

    def handle(self, *args: Any, campaign: str, file: Path, gm: bool, **options: Any) -> None:
        releases.require_current()
        history = History(campaign_called(campaign), for_gm=gm, zone=settings.LOCAL_ZONE or UTC)
        target = self.target(file, force=options["force"])
        with drafting(target) as draft, draft.open("wb") as written:
            written.writelines(keepsake(history, options["form"]))
        edition = "GM’s" if gm else "players’"
        self.stdout.write(f"The {edition} keepsake of {history.campaign} is in {file}.")
