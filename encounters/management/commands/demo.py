"""`retinue demo`"""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection

from campaign.models import User
from encounters.demos import load_demo
from rulebook.registry import DEMOS


class Command(BaseCommand):
    help = "Give the owner a demo campaign."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("system", choices=list(DEMOS))

    def handle(self, *args: Any, system: str, **options: Any) -> None:
        migrated = User._meta.db_table in connection.introspection.table_names()
        owner = User.objects.filter(is_owner=True).first() if migrated else None
        if owner is None:
            raise CommandError("There is no owner yet. Run `retinue serve` and open its link.")
        campaign = load_demo(owner, DEMOS[system], with_past=True)
        self.stdout.write(f"{campaign} is now among {owner}’s campaigns.")
