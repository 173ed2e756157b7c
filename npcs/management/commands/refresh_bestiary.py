"""`retinue refresh_bestiary`."""

from typing import Any

from django.core.management import BaseCommand

from npcs.bestiary.starters import refresh_starters


class Command(BaseCommand):
    help = "Renew the built-in templates. `serve` does this by itself after an upgrade."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"The bestiary has {refresh_starters()} built-in templates.")
