"""Which release a database belongs to, as its migrations tell."""

from collections.abc import Iterable
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from rulebook.core.refusals import Refusal
from rulebook.core.versions import VERSION

type Migration = tuple[str, str]

NO_DATA = "There is no data here yet. Check --data, or run “retinue serve” once to begin."
NEWER = "This data was saved by a newer Retinue. Upgrade, then start again."


def applied() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def _known() -> set[Migration]:
    """Their names are enough. Django's loader would import them all, at every start."""
    folders = {it.label: Path(it.path, "migrations") for it in apps.get_app_configs()}
    return {(app, file.stem) for app, it in folders.items() for file in it.glob("[0-9]*.py")}


def is_newer(migrations: Iterable[Migration]) -> bool:
    return any(app in settings.RETINUE_APPS for app, _ in set(migrations) - _known())


def is_migrated() -> bool:
    return _known() <= applied()


def is_current() -> bool:
    """The model is found by name, as the command imports this module before Django is set up."""
    behind = apps.get_model("archives", "DataVersion").objects.filter(version__lt=VERSION)
    return is_migrated() and not behind.exists()


def stop_if_newer() -> None:
    if is_newer(applied()):
        raise CommandError(NEWER)


def require_current() -> None:
    """For a command that reads or writes rows, and must not guess at their shape."""
    migrations = applied()
    if not migrations:
        raise Refusal(NO_DATA)
    if is_newer(migrations):
        raise Refusal(NEWER)
    if not is_current():
        raise Refusal("This data is from an earlier Retinue. Run “retinue serve” once to renew it.")
