"""Writing a file so that it is either whole or not there."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from rulebook.core.refusals import Refusal

DRAFT, LOCK = ".retinue-draft-", "lock"


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A private place to write, which becomes `target` only if the block ends well."""
    with draft_folder(target.parent) as folder:
        draft = folder / "draft"
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """It is locked while in use, which tells it from one that a killed process left."""
    clear_abandoned_drafts(parent)
    with (
        tempfile.TemporaryDirectory(prefix=DRAFT, dir=parent, ignore_cleanup_errors=True) as name,
        FileLock(Path(name, LOCK)),
    ):
        yield Path(name)


def clear_abandoned_drafts(parent: Path) -> None:
    for folder in parent.glob(f"{DRAFT}*"):
        with suppress(OSError):  # It is in use, or another user's.
            # One with nothing in it yet may be just about to be locked.
            if not folder.is_symlink() and any(it.name != LOCK for it in folder.iterdir()):
                with FileLock(folder / LOCK, blocking=False):
                    pass
                shutil.rmtree(folder)


def require_vacant(target: Path, *, force: bool) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise Refusal(f"{target} is a folder or a device. Give the name of a file to write.")
    if target.stat().st_size and not force:
        raise Refusal(f"{target} is already there. Choose another name, or add --force.")
