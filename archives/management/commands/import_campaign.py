"""`retinue import_campaign`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from archives import releases
from archives.commands import FileCommand
from archives.portable.checking import check
from archives.portable.faults import BadArchive, quoted
from archives.portable.importing import import_campaign
from archives.portable.reading import Archive
from archives.portable.terminal import with_progress
from campaign.management.accounts import account_called
from campaign.models import User
from rulebook.core import limits
from rulebook.core.refusals import Refusal


class Command(FileCommand):
    help = "Make a new campaign from an archive. No campaign that is here is changed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--gm", default="", help="who runs it; the server's owner by default")
        parser.add_argument("--name", default="", help="another name for it")
        parser.add_argument("--dry-run", action="store_true", help="check it, and import nothing")

    def handle(
        self, *args: Any, file: Path, gm: str, name: str, dry_run: bool, **options: Any
    ) -> None:
        if len(name) > limits.NAME:
            raise Refusal(f"A name has {limits.NAME} characters at most.")
        try:
            with file.open("rb") as opened:
                archive = Archive(opened)
                self._describe(archive)
                if dry_run:
                    with_progress(check(archive), self.stderr)
                    self.stdout.write("The archive is sound. Nothing was imported.")
                else:
                    releases.require_current()
                    self._import(archive, account_called(gm), name.strip())
        except BadArchive as fault:
            raise Refusal(f"{fault} Nothing was imported.") from fault

    def _describe(self, archive: Archive) -> None:
        name = quoted(archive.manifest.campaign.name, limits.NAME)
        self.stdout.write(f"{name} ({archive.system.name})")
        for label, count in archive.contents():
            self.stdout.write(f"{count:>9,}  {label}")

    def _import(self, archive: Archive, gm: User, name: str) -> None:
        campaign = with_progress(import_campaign(archive, gm, name), self.stderr)
        self.stdout.write(f"Imported as a new campaign of {gm}’s, with the id {campaign.key}.")
        if gm.campaigns.kept().filter(name=campaign.name).count() > 1:
            self.stdout.write("There was already one of that name, which has not changed.")
