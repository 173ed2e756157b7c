"""`retinue backup`."""

from pathlib import Path
from typing import Any

from django.template.defaultfilters import filesizeformat

from archives import data_folder
from archives.backups.copying import back_up
from archives.commands import WritingCommand


class Command(WritingCommand):
    help = "Copy the whole server to one file. It is safe while people play."

    def handle(self, *args: Any, file: Path, force: bool, **options: Any) -> None:
        self.stderr.write(data_folder.notice(), str)
        data_folder.require_intended("backup", file)
        target = self.target(file, force=force)
        back_up(target)
        size = filesizeformat(target.stat().st_size)
        self.stdout.write(f"Backed up {data_folder.whereabouts()} to {file} ({size}).")
