"""The `retinue` command: Django's management commands, with ours in front."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, ManagementUtility, get_commands
from django.db import DatabaseError, connection

from archives import data_folder, releases
from retinue import __version__, outages

HELP = """\
Retinue {version}, a game master's screen for NPCs.

usage: retinue COMMAND [options]

{commands}

Options for every command:
  --data DIR        the folder that holds everything (now {data})
  --help            what the command does, and its own options

Django's own commands work too, such as check. To list them: retinue help --commands"""


class Utility(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        if commands_only:
            return super().main_help_text(commands_only)
        ours = [name for name, app in get_commands().items() if app in settings.RETINUE_APPS]
        ours.sort(key=lambda name: (name != "serve", name))
        lines = [f"  {name:<17} {self.summary(name)}" for name in ours]
        return HELP.format(version=__version__, commands="\n".join(lines), data=settings.DATA_DIR)

    def fetch_command(self, subcommand: str) -> BaseCommand:
        if subcommand == "runserver":
            sys.exit("Django's runserver cannot stream live pages. Use “retinue serve”.")
        return super().fetch_command(subcommand)

    def summary(self, name: str) -> str:
        return self.fetch_command(name).help.partition(". ")[0].removesuffix(".")


@dataclass
class FirstQuery:
    """Before any command touches the database, this names it, and refuses a newer release's."""

    names_the_data: bool
    has_run: bool = False

    def __call__(self, execute: Callable[..., Any], *query: Any) -> Any:
        if not self.has_run:
            self.has_run = True
            if self.names_the_data:
                sys.stderr.write(f"{data_folder.notice()}\n")
            releases.stop_if_newer()
        return execute(*query)


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        sys.stdout.write(f"retinue {__version__}\n")
        return
    os.umask(0o077)  # The database, backups and exports all hold secrets.
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that drafts are cleared away.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows redirects in a code page with no “▸”.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    arguments = export_settings(sys.argv[1:])
    try:
        django.setup()
        with connection.execute_wrapper(FirstQuery(names_the_data=arguments[:1] != ["serve"])):
            Utility(["retinue", *arguments]).execute()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        sys.exit(outages.explain_to_operator(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os._exit(1)  # As after `| head`. An ordinary exit would flush, and fail again.


def export_settings(arguments: list[str]) -> list[str]:
    """Move the options that settings depend on into the environment, before Django reads it."""
    parser = argparse.ArgumentParser(prog="retinue", add_help=False, allow_abbrev=False)
    parser.add_argument("--data", metavar="DIR")
    options, rest = parser.parse_known_args(arguments)
    if options.data == "":
        parser.error("--data needs a folder")
    if options.data:
        os.environ["RETINUE_DATA"] = options.data
    if "--lan" in rest:
        os.environ["RETINUE_LAN"] = "1"
    os.environ["DJANGO_SETTINGS_MODULE"] = "retinue.settings"
    return rest
