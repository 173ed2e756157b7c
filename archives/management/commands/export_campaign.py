"""`retinue export_campaign`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.template.defaultfilters import filesizeformat

from archives import releases
from archives.commands import WritingCommand
from archives.files import drafting
from archives.portable.exporting import export
from archives.portable.terminal import with_progress
from npcs.management.campaigns import campaign_called


class Command(WritingCommand):
    help = "Write one campaign, whole, to a ZIP file. It is safe while people play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("campaign", metavar="CAMPAIGN", help="its name or id")
        super().add_arguments(parser)

    def handle(self, *args: Any, campaign: str, file: Path, force: bool, **options: Any) -> None:
        releases.require_current()
        chosen, target = campaign_called(campaign), self.target(file, force=force)
        with drafting(target) as draft, draft.open("wb") as archive:
            with_progress(export(chosen, archive), self.stderr)
        self.stdout.write(f"{chosen} is in {file} ({filesizeformat(target.stat().st_size)}).")
