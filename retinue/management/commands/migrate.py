"""Django's `migrate`, which backs up first, upgrades stored JSON, and leaves newer data alone."""

from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate

from archives import releases
from archives.backups import automatic
from archives.upgrading.database import upgrade_database
from rulebook.core.refusals import Refusal


class Command(migrate.Command):
    help = "Bring the database up to date, after a backup. “serve” does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        releases.stop_if_newer()
        only_looks = options["plan"] or options["check_unapplied"]
        try:
            if not only_looks:
                automatic.before_migrating()
        except (Refusal, OSError) as error:
            raise CommandError(f"Retinue backs up before it upgrades. {error}") from error
        super().handle(*args, **options)
        if not only_looks and releases.is_migrated():
            upgrade_database()
