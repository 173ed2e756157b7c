"""Which data a command acts on. A shell and a service can each have a folder of their own."""

import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from django.conf import settings

from archives.backups.copying import on_sqlite
from rulebook.core.refusals import Refusal


def whereabouts() -> str:
    if on_sqlite():
        return str(settings.DATA_DIR)
    return f"the PostgreSQL database “{settings.DATABASES['default']['NAME']}”"


def is_unused() -> bool:
    """Any command may leave a database in a folder, but only a server puts static files there."""
    return on_sqlite() and not Path(settings.STATIC_ROOT).exists()


def notice() -> str:
    return f"Using {whereabouts()}{', which no server has used' if is_unused() else ''}."


def require_intended(*arguments: object) -> None:
    """Refuse a folder that nobody named and no server has used: the real one is elsewhere."""
    if is_unused() and not settings.DATA_DIR_IS_NAMED:
        raise Refusal(
            "Nothing was done. Name your server’s folder with --data: it is printed at each "
            f"start. If you do mean this one, run:\n  {command_line(*arguments)}"
        )


def command_line(*arguments: object) -> str:
    """A command that acts on this data folder, whichever shell on this machine it is typed in."""
    program = shutil.which("retinue", path=sysconfig.get_path("scripts")) or "retinue"
    words = [program, *map(str, arguments), "--data", str(settings.DATA_DIR)]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
