"""`retinue backup`."""

from pathlib import Path
from typing import Any

from django.template.defaultfilters import filesizeformat

from archives.backups.copying import back_up
from archives.commands import WritingCommand


class Command(WritingCommand):
    help = "Copy the whole server to one file. It is safe while people play."

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        target = self.target(file, force=force)
        back_up(target)
        self.stdout.write(f"Backed up to {file} ({filesizeformat(target.stat().st_size)}).")
