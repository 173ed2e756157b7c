"""`retinue serve`."""

from argparse import ArgumentParser, ArgumentTypeError
from contextlib import closing
from typing import Any

from django.core.management import BaseCommand
from django.db import connection

from archives.backups import automatic
from archives.portable.unfinished import clear_abandoned
from campaign.setup import setup_path
from retinue import desktop, listening, locks, preparing, server
from retinue.greeting import address, greeting


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"“{text}” is not a port. Give a number up to 65535.")
    return int(text)


class Command(BaseCommand):
    help = "Start Retinue, and print its address. --data DIR chooses the data folder."
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> Any:
        # Settings look for --lan, spelled out, before this parser runs.
        return super().create_parser(prog_name, subcommand, allow_abbrev=False, **kwargs)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--lan", action="store_true", help="let in phones on the local network")
        parser.add_argument(
            "--port", type=port_number, default=8000, help="8000 by default; 0 takes any free one"
        )
        parser.add_argument(
            "--no-browser", action="store_true", help="do not open the one-time link in a browser"
        )

    def handle(self, *args: Any, port: int, no_browser: bool, **options: Any) -> None:
        preparing.check_folder()
        # This thread's connection stays open, or SQLite would checkpoint after every request.
        with locks.sole_server(), listening.claim_port(port) as listener, closing(connection):
            with locks.one_at_a_time():
                preparing.migrate()
                preparing.collect_static()
                preparing.refresh_bestiary()
                clear_abandoned()
                first_link = setup_path()
            uvicorn = server.configure()
            port = listener.getsockname()[1]
            self.stdout.write(greeting(port, first_link))
            self.stdout.flush()
            if first_link and not no_browser:
                desktop.show(address(port) + first_link)
            with automatic.daily():
                server.run(uvicorn, listener)
