"""What Retinue's commands share."""

from typing import Any

from django.core.management import BaseCommand, CommandError

from rulebook.core.refusals import Refusal


class RefusingCommand(BaseCommand):
    """A refusal ends the command with its one sentence, and no traceback."""

    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal
