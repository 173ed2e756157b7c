"""Django's `migrate`, which backs up first and leaves a newer release's data alone."""

from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate

from archives import releases
from archives.backups import automatic
from rulebook.core.refusals import Refusal


class Command(migrate.Command):
    help = "Bring the database up to date, after a backup. “serve” does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        releases.stop_if_newer()
        try:
            if not (options["plan"] or options["check_unapplied"]):
                automatic.before_migrating()
        except (Refusal, OSError) as error:
            raise CommandError(f"Retinue backs up before it upgrades. {error}") from error
        super().handle(*args, **options)
