"""Opening an untrusted ZIP. Nothing is unpacked to disk, and no read is unbounded."""

import codecs
import io
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import PureWindowsPath
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic_core import from_json

from archives.portable import records
from archives.portable.faults import BadArchive, blaming, quoted
from archives.portable.sections import SECTIONS, Section
from rulebook.core.refusals import Refusal
from rulebook.core.versions import upgraded
from rulebook.games.files import checked
from rulebook.games.system import GameSystem
from rulebook.registry import SYSTEMS, find_system

MB = 1024 * 1024
MAX_UNPACKED = 500 * MB
MAX_LINE = 16 * MB
MAX_DIRECTORY = 16 * MB
SIGNS_OF_DAMAGE = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)
NOT_AN_ARCHIVE = "This is not a Retinue campaign archive"


class Archive:
    def __init__(self, file: IO[bytes]) -> None:
        self._zip = _open(file)
        _check_members(self._zip.infolist())
        self._folder = _folder_of_manifest(self._zip.namelist())
        with blaming(records.MANIFEST):
            self.manifest = _manifest(_parsed(self.read(records.MANIFEST, MB)))
        self.system = find_system(self.manifest.campaign.system, game=self.manifest.campaign.game)

    def contents(self) -> list[tuple[str, int]]:
        """What there is of each thing that is worth counting."""
        counted = (it for it in SECTIONS if it.name not in {"table", "memberships"})
        return [(section.label, self.manifest.counts[section.name]) for section in counted]

    def read(self, name: str, limit: int) -> bytes:
        with self._opened(name) as member:
            data = member.read(limit + 1)
        if len(data) > limit:
            raise BadArchive(f"{name} is over {limit // MB} MB.")
        return data

    def lines(self, section: Section) -> Iterator[tuple[str, records.Json]]:
        """Each record in a section, after the words for where it is."""
        promised, found = self.manifest.counts[section.name], 0
        if (
            section.is_optional
            and not promised
            and self._folder + section.file not in self._zip.namelist()
        ):
            return
        with self._opened(section.file) as member:
            for number in count(1):
                line, place = member.readline(MAX_LINE + 1), f"{section.file}, line {number:,}"
                if not line:
                    break
                if len(line) > MAX_LINE:
                    raise BadArchive(f"{place} is over {MAX_LINE // MB} MB.")
                if not line.removeprefix(codecs.BOM_UTF8).strip() and number - found < 1_000:
                    continue
                found += 1
                with blaming(place):
                    fields = _parsed(line)
                yield place, fields
        if found != promised:
            raise BadArchive(
                f"{section.file} has {found:,} lines, but the manifest counts {promised:,}."
            )

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        try:
            with self._zip.open(self._folder + name) as member:
                yield member
        except KeyError as error:
            raise BadArchive(f"{name} is missing from the archive.") from error
        except (*SIGNS_OF_DAMAGE, OSError) as error:
            raise BadArchive(f"{name} is damaged ({quoted(error)}).") from error


class _CappedReads(io.RawIOBase):
    """ZipFile reads the whole list of files in one gulp, and makes an object of each."""

    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def read(self, size: int = -1) -> bytes:
        if size > MAX_DIRECTORY + MB:
            raise BadArchive("This ZIP lists far more files than a campaign archive holds.")
        return self.file.read(size)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        return self.file.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _open(file: IO[bytes]) -> ZipFile:
    file.seek(0)
    opening = file.read(15)
    try:
        return ZipFile(_CappedReads(file))
    except SIGNS_OF_DAMAGE as error:
        if opening.startswith(b"PK"):
            raise BadArchive("This ZIP is damaged or cut short. Copy it again.") from error
        if opening == b"SQLite format 3":
            raise BadArchive("This is a whole server’s backup. Use “retinue restore”.") from error
        reason = "it is not a ZIP file" if opening else "the file is empty"
        raise BadArchive(f"{NOT_AN_ARCHIVE}: {reason}.") from error


def _check_members(members: list[ZipInfo]) -> None:
    """ZipFile never gives more of a file than the size that is declared here."""
    if sum(member.file_size for member in members) > MAX_UNPACKED:
        raise BadArchive(f"This archive unpacks to more than {MAX_UNPACKED // MB} MB.")
    copies = Counter(member.filename for member in members)
    for member in members:
        name, path = quoted(member.filename), PureWindowsPath(member.filename)
        if path.anchor or ".." in path.parts:
            raise BadArchive(f"The path “{name}” leads outside the archive.")
        if copies[member.filename] > 1:
            raise BadArchive(f"The archive has two files called “{name}”.")
        if member.flag_bits & 1:
            raise BadArchive("This ZIP has a password. Unpack it, and zip it again without one.")
        if member.compress_type not in {ZIP_STORED, ZIP_DEFLATED}:
            raise BadArchive(f"“{name}” is compressed in an unusual way. Zip it with Deflate.")


def _folder_of_manifest(names: list[str]) -> str:
    """Safari unpacks a download, and zipping it again puts everything in a folder."""
    found = [name for name in names if name.rpartition("/")[2] == records.MANIFEST]
    if not found:
        raise BadArchive(f"{NOT_AN_ARCHIVE}: it has no {records.MANIFEST}.")
    if found[1:]:
        raise BadArchive("This ZIP holds more than one manifest. Import one campaign at a time.")
    return found[0].removesuffix(records.MANIFEST)


def _parsed(text: bytes) -> records.Json:
    try:
        fields: Any = from_json(text.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise Refusal(f"This is not JSON in UTF-8 ({quoted(error)}).") from error
    if not isinstance(fields, dict):
        raise Refusal("This is not a JSON object.")
    return fields


def _manifest(fields: records.Json) -> records.Manifest:
    if fields.get("format") != records.FORMAT:
        raise BadArchive(f"{NOT_AN_ARCHIVE}: its manifest is another program’s.")
    if isinstance(version := fields.get("version"), int):
        fields = upgraded("archive", fields, version, records.MANIFEST)
    manifest = records.Manifest.model_validate(fields)
    if manifest.campaign.game is not None:
        manifest.campaign.game = _game(manifest.campaign.system, manifest.campaign.game)
    elif manifest.campaign.system not in SYSTEMS:
        system = quoted(manifest.campaign.system)
        raise Refusal(f"This Retinue has no system called “{system}”. A newer one may.")
    manifest.counts = {it.name: 0 for it in SECTIONS if it.is_optional} | manifest.counts
    if odd := manifest.counts.keys() ^ {section.name for section in SECTIONS}:
        raise Refusal(f"The counts are wrong about “{quoted(min(odd))}”.")
    return manifest


def _game(key: str, written: records.Json) -> records.Json:
    is_new = key not in SYSTEMS and re.fullmatch("[a-z0-9]{1,20}", key)
    if not (is_new or isinstance(SYSTEMS.get(key), GameSystem)):
        raise Refusal(f"“{quoted(key)}” cannot be the key of a game.")
    return checked(written).stored()
