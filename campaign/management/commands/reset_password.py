"""The way back in, for whoever can run commands on the server."""

from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.core.management.base import CommandError

from campaign.forms.accounts import NewPasswordForm
from campaign.management.accounts import account_called
from campaign.management.base import RefusingCommand
from campaign.passwords import save_password


class Command(RefusingCommand):
    help = "Choose a new password for the owner, or another GM."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", nargs="?", help="whose password; the owner's if left out")

    def handle(self, *args: Any, name: str | None, **options: Any) -> None:
        user = account_called(name)
        try:
            first, second = getpass(f"New password for {user}: "), getpass("Again: ")
        except EOFError:
            raise CommandError("No password was typed. Nothing was changed.") from None
        form = NewPasswordForm(user, {"new_password1": first, "new_password2": second})
        if not form.is_valid():
            reasons = dict.fromkeys(str(text) for texts in form.errors.values() for text in texts)
            raise CommandError(" ".join([*reasons, "Nothing was changed."]))
        save_password(form.save(commit=False))
        self.stdout.write(f"{user} can sign in with the new password.")
