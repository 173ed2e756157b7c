"""What the commands that read or write one file have in common."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from archives.files import require_vacant
from campaign.management.base import RefusingCommand
from rulebook.core.refusals import Refusal


class FileCommand(RefusingCommand):
    """A file that cannot be used also ends the command with one sentence."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except OSError as error:
            raise CommandError(f"Could not use {options['file']}: {error.strerror}.") from error


class WritingCommand(FileCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--force", action="store_true", help="replace FILE if it is there")

    def target(self, file: Path, *, force: bool) -> Path:
        target = file.resolve()
        ours = target.name.startswith(("retinue.sqlite3", "secret-key", "server.lock"))
        if ours and target.parent == settings.DATA_DIR:
            raise Refusal(f"{file} is one of Retinue’s own files. Choose another name.")
        require_vacant(target, force=force)
        return target
