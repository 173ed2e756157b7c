"""Measuring a workbook before it is read.

Calamine makes each worksheet one full grid, with a copy of a shared text in every cell that shows
it. So a stray cell far away, or a long text filled down, would fill the memory from a small file.
"""

import io
import re
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from string import ascii_uppercase

from rulebook.core import limits
from rulebook.core.refusals import Refusal

MOST_MB = 20
MOST_BYTES = MOST_MB * 2**20
MOST_COLUMNS = 200
# A workbook's XML is several times the size of what it says.
GROWTH = 5
LAST_ROW = 50_000
MOST_CELLS = (limits.ROSTER + 20) * MOST_COLUMNS
MOST_TAGS = 5 * MOST_CELLS

# Calamine goes by the contents, and would read these parts of an ODS or an XLSB unmeasured.
_OTHER_FORMATS = {"content.xml", "xl/workbook.bin"}
_TAG = re.compile(rb"<(?:\w+:)?(row|c|v|si|t)(?=[\s/>])([^<>]*)>([^<]*)")
_ADDRESS = re.compile(rb"\sr\s*=\s*.([A-Za-z]{0,7})([0-9]{1,12})")
_IS_SHARED = re.compile(rb"""\st\s*=\s*["']s["']""")


def check_size(data: bytes, holding: str = "any list of NPCs") -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [it for it in archive.infolist() if "/media/" not in it.filename]
        if any(it.filename.lower() in _OTHER_FORMATS for it in parts):
            raise Refusal("Save this workbook as XLSX or CSV.")
        if sum(it.file_size for it in parts) > GROWTH * MOST_BYTES:
            raise too_large()
        size = _Size(holding)
        for part in parts:
            size.add(extracted(archive, part))
    if size.text_bytes > MOST_BYTES:
        raise too_large()


def too_large() -> Refusal:
    return Refusal(f"One import takes {MOST_MB} MB at most, unpacked. Bring them in several lots.")


def extracted(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & 1:
        raise Refusal("The ZIP has a password. Pack it again without one.")
    # Only Deflate is unpacked a little at a time, and so held to the size that it declares.
    if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise Refusal("The ZIP uses an unusual compression. Pack it again as an ordinary ZIP.")
    with archive.open(member) as stream:
        return stream.read(member.file_size)


@dataclass
class _Grid:
    """The cell last seen in a worksheet, and how far its filled cells reach from A1."""

    row: int = 0
    column: int = 0
    height: int = 0
    width: int = 0

    @property
    def cells(self) -> int:
        return self.height * self.width

    def step(self, tag: bytes, attributes: bytes) -> None:
        """A row or a cell with no address follows the one before it."""
        address = _ADDRESS.search(attributes)
        if tag == b"row":
            self.row, self.column = int(address[2]) if address else self.row + 1, 0
        elif address:
            self.row, self.column = int(address[2]), _column_number(address[1])
        else:
            self.column += 1

    def fill(self, holding: str) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.row > LAST_ROW or self.column > MOST_COLUMNS or self.cells > MOST_CELLS:
            where = f"{_column_letters(self.column)}{self.row}"
            raise Refusal(f"Cell {where} is far outside {holding}. Clear it.")


@dataclass
class _Size:
    holding: str
    tags: int = 0
    cells: int = 0
    unshared_bytes: int = 0
    shared_bytes: list[int] = field(default_factory=list)
    uses: Counter[int] = field(default_factory=Counter)

    @property
    def text_bytes(self) -> int:
        shared = (size * max(self.uses[at], 1) for at, size in enumerate(self.shared_bytes))
        return self.unshared_bytes + sum(shared)

    def add(self, xml: bytes) -> None:
        self.tags += xml.count(b"<")
        if self.tags > MOST_TAGS or self.cells > MOST_CELLS:
            raise too_large()
        grid, within, cell = _Grid(), b"", b""
        for match in _TAG.finditer(xml):
            tag, attributes, text = match.groups()
            if tag in {b"row", b"c"}:
                within, cell = tag, attributes
                grid.step(tag, attributes)
            elif tag == b"si":
                within = tag
                self.shared_bytes.append(0)
            elif within == b"si":
                self.shared_bytes[-1] += len(text)
            elif within == b"c":
                grid.fill(self.holding)
                if _IS_SHARED.search(cell) and text.strip().isdigit():
                    self.uses[int(text)] += 1
                else:
                    self.unshared_bytes += len(text)
        self.cells += grid.cells


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + letter - ord("A") + 1
    return number


def _column_letters(number: int) -> str:
    before, last = divmod(number - 1, 26)
    return _column_letters(before) + ascii_uppercase[last] if number else ""
