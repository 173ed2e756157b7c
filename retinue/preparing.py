"""Brings the data folder up to date with this version of Retinue."""

import hashlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command

from archives import releases
from archives.backups.compacting import give_space_back
from npcs.bestiary.starters import starters_are_current
from retinue import environment

UNUSED_STATIC = ["admin", "ext", "htmax-*", "htmx-2*"]
"""What Django's admin and django-htmx bring, and no page loads. The server indexes every file."""


def check_folder() -> None:
    try:
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        raise environment.unusable(settings.DATA_DIR, error) from error
    for file in settings.DATA_DIR.glob("retinue.sqlite3*"):
        # SQLite would open it for reading, and the first move would be the one to fail.
        if not os.access(file, os.R_OK | os.W_OK):
            raise CommandError(f"Retinue cannot write to {file}. Mend its owner or permissions.")


def migrate() -> None:
    releases.stop_if_newer()
    if not releases.is_current():
        call_command("migrate", interactive=False, verbosity=0)
    give_space_back()


def collect_static() -> None:
    """In a subprocess, so that the server does not keep the memory that compressing takes."""
    stamp = Path(settings.STATIC_ROOT) / ".fingerprint"
    fingerprint = _static_fingerprint()
    if stamp.exists() and stamp.read_text() == fingerprint:
        return
    ignored = [f"--ignore={it}" for it in UNUSED_STATIC]
    _run_apart("copy the static files", "collectstatic", "--clear", "--no-input", *ignored)
    stamp.write_text(fingerprint)


def refresh_bestiary() -> None:
    """In a subprocess, so that the server never loads the libraries that starters come from."""
    if not starters_are_current():
        _run_apart("renew the built-in templates", "refresh_bestiary")


def _run_apart(task: str, *arguments: str) -> None:
    result = subprocess.run(  # noqa: S603
        [sys.executable, "-m", "retinue", *arguments, "--data", str(settings.DATA_DIR)],
        cwd=settings.PACKAGE_DIR.parent,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        raise CommandError(f"Could not {task}.\n{result.stderr.strip()}")


def _static_fingerprint() -> str:
    files = {
        (name, storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(UNUSED_STATIC)
    }
    digest = hashlib.sha256()
    for name, path in sorted(files):
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
