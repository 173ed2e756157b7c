"""`retinue restore`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from archives import data_folder
from archives.backups.restoring import restore
from archives.commands import FileCommand
from retinue import locks


class Command(FileCommand):
    help = "Put the whole server back as a backup has it. What that replaces is kept."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.stderr.write(data_folder.notice(), str)
        data_folder.require_intended("restore", file)
        with locks.sole_server(advice="Stop it, then restore. Nothing has changed."):
            kept = restore(file)
        self.stdout.write(f"Restored {file} into {data_folder.whereabouts()}.")
        if kept:
            self.stdout.write(f"What was here before is kept as {kept}.")
        self.stdout.write(
            f"Start Retinue as usual, or with:\n  {data_folder.command_line('serve')}"
        )
