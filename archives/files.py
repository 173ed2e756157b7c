"""Writing a file so that it is either whole or not there."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulebook.core.refusals import Refusal

DRAFT = ".retinue-draft-"


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """A private place to write, which becomes `target` only if the block ends well."""
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(target)


def require_vacant(target: Path, *, force: bool) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise Refusal(f"{target} is a folder or a device. Give the name of a file to write.")
    if target.stat().st_size and not force:
        raise Refusal(f"{target} is already there. Choose another name, or add --force.")
