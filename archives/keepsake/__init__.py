"""The chronicle and its people as files that need no Retinue: a site, or notes for Obsidian."""

import io
from collections.abc import Generator
from zipfile import ZIP_DEFLATED, ZipFile

from archives.chronicle.history import History
from archives.keepsake import notes, site
from archives.keepsake.contents import Keepsake
from archives.keepsake.names import file_name

FORMS = {"site": site.files, "notes": notes.files}


def keepsake_name(history: History, form: str) -> str:
    edition = "GM" if history.for_gm else "players"
    return f"{file_name(history.campaign.name)} ({edition}, {form})"


def keepsake(history: History, form: str) -> Generator[bytes]:
    """A ZIP of one folder, in pieces as it is written, so that only a night is held at a time."""
    spool, folder = _Spool(), keepsake_name(history, form)
    with ZipFile(spool, "w", ZIP_DEFLATED) as zipped:
        for path, content in FORMS[form](Keepsake(history)):
            zipped.writestr(f"{folder}/{path}", content)
            yield spool.taken()
    yield spool.taken()


class _Spool(io.BytesIO):
    """A file that ZipFile cannot go back in, so that what is written can be sent at once."""

    def tell(self) -> int:
        raise OSError

    def taken(self) -> bytes:
        written = self.getvalue()
        self.seek(0)
        self.truncate()
        return written
