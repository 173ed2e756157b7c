"""Archives to make, open, spoil and import."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from archives.portable.exporting import export
from archives.portable.importing import import_campaign
from archives.portable.progress import finish
from archives.portable.reading import Archive


def exported(campaign):
    file = io.BytesIO()
    finish(export(campaign, file))
    return file.getvalue()


def imported(data, gm):
    return finish(import_campaign(Archive(io.BytesIO(data)), gm))


def zipped(files, compression=ZIP_DEFLATED):
    file = io.BytesIO()
    with ZipFile(file, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Parcel(dict):
    """An archive laid open: `parcel["npcs"]` is a list of records, and `bytes(parcel)` a ZIP."""

    def __init__(self, data):
        self.files = unzipped(data)
        self["manifest"] = json.loads(self.files.pop("manifest.json"))
        del self["manifest"]["exported_at"]
        for name in self["manifest"].pop("counts"):
            self[name] = [json.loads(it) for it in self.files.pop(f"{name}.jsonl").splitlines()]

    def __bytes__(self):
        sections = {name: rows for name, rows in self.items() if name != "manifest"}
        counts = {name: len(rows) for name, rows in sections.items()}
        manifest = {"exported_at": "2026-01-01T00:00:00Z", "counts": counts} | self["manifest"]
        lines = {f"{name}.jsonl": "\n".join(map(json.dumps, it)) for name, it in sections.items()}
        return zipped({"manifest.json": json.dumps(manifest), **lines, **self.files})

    @property
    def scene(self):
        return self["table"][0]["scene"]

    @property
    def running(self):
        return next(it for it in self["encounters"] if it["state"] == "running")
