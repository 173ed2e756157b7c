"""What the GM handed over: files, with any ZIP opened, and their bytes as text."""

import io
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from campaign.decoding import text_of
from campaign.workbook_size import MOST_BYTES, extracted, too_large
from npcs.spreadsheets import ZIP_ERRORS
from rulebook.core import limits
from rulebook.core.refusals import Refusal

MOST_FILES = 2 * limits.ROSTER
PASTE = "What you pasted"

WORKBOOKS = {".xlsx", ".xlsm"}
MARKDOWN = {".md", ".markdown"}
# What is worth opening in a ZIP. The rest are pictures and the like.
READABLE = {".json", ".jsonl", ".db", ".yml", ".yaml", ".txt", ".csv", ".tsv", ".html", ".htm"}
READABLE |= MARKDOWN | WORKBOOKS
_PAPERWORK = {"readme", "license", "licence", "changelog", "info"}
NOT_XLSX = "Save this workbook as XLSX or CSV."
_ADVICE = {
    ".pdf": "Retinue does not read PDFs. Copy the text and paste it.",
    ".docx": "Retinue does not read Word files. Copy the text and paste it.",
    ".odt": "Retinue does not read word processors’ files. Copy the text and paste it.",
    ".xls": NOT_XLSX,
    ".ods": NOT_XLSX,
    ".ldb": "This is a LevelDB pack. Unpack it with Foundry’s CLI, or use “Export Data”.",
}


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    zipped: bool = False
    """A ZIP holds much besides NPCs, so finding none in such a file is no fault."""
    encoding: str = ""

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        """A site's "index.md" goes by its folder."""
        path = PurePosixPath(self.name)
        is_index = path.stem.lower().strip("_") == "index" and path.parent.name
        return "" if self.name == PASTE else path.parent.name if is_index else path.stem

    @property
    def is_workbook(self) -> bool:
        is_unnamed = self.suffix != ".zip" and self.data.startswith(b"PK\3\4")
        return self.suffix in WORKBOOKS or (is_unnamed and b"xl/workbook" in self.data)

    @cached_property
    def text(self) -> str:
        if self.suffix in _ADVICE:
            raise Refusal(_ADVICE[self.suffix])
        return text_of(self.data, self.encoding)

    @property
    def is_legacy_text(self) -> bool:
        """Whether it has letters beyond ASCII, and is no kind of Unicode."""
        if self.is_workbook or self.suffix in _ADVICE or b"\0" in self.data:
            return False
        return self.data.decode(errors="ignore").encode() != self.data


def gather(files: Iterable[tuple[str, bytes]]) -> list[Source]:
    """Everything to be read, or a `Refusal` as soon as it passes a limit."""
    sources: list[Source] = []
    room = MOST_BYTES
    for name, data in files:
        file = Source(_printable(name), data)
        is_zip = data.startswith((b"PK\3\4", b"PK\5\6")) and file.suffix not in _ADVICE
        for source in _unzipped(file) if is_zip and not file.is_workbook else [file]:
            sources.append(source)
            room -= len(source.data)
            if room < 0:
                raise too_large()
            if len(sources) > MOST_FILES:
                raise Refusal(f"One import takes {MOST_FILES:,} files at most.")
    return sources


def _printable(name: str) -> str:
    """A Mac stores a name's accents apart from its letters, and a note may be named by its file."""
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    return "".join(it for it in name if it.isprintable())[-limits.NAME :]


def _unzipped(file: Source) -> Iterator[Source]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            members = sorted(filter(_is_readable, archive.infolist()), key=lambda it: it.filename)
            if sum(it.file_size for it in members) > MOST_BYTES:
                raise too_large()
            if not members:
                raise Refusal(f"{file.name} holds no file of a kind that Retinue reads.")
            for member in members:
                yield Source(_printable(member.filename), extracted(archive, member), zipped=True)
    except ZIP_ERRORS:
        raise Refusal(f"{file.name} is a damaged ZIP. Pack it again.") from None


def _is_readable(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    is_hidden = any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
    is_paperwork = path.stem.lower() in _PAPERWORK
    return path.suffix.lower() in READABLE and not (is_hidden or is_paperwork or member.is_dir())
