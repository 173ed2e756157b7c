"""Reading files as the import page would, and taking an import through its pages."""

import io
import json
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile

from npcs.importing.reading import read_all
from npcs.importing.records import Hints
from npcs.importing.sources import gather
from tests.forms import submitted

ORC = "Orc: AC 6 [13], HD 1 (4hp), Att 1 × axe (1d8), ML 8"
KORG = "Korg\nHuman Fighter (L: 3)\nM: 5, D: 3, S: 2\nHP: 6/4, DEF: +3\n“Stubborn”"


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode()


def readings(files, **hints):
    sources = gather((name, as_bytes(it)) for name, it in files.items())
    return read_all(sources, lambda _: Hints(**hints))


def reading(name, content, **hints):
    [only] = readings({name: content}, **hints)
    return only


def one(name, content, **hints):
    """The file's one record, which must be sound."""
    found = reading(name, content, **hints)
    assert found.problem == ""
    [record] = found.records
    assert record.problem == ""
    return record


def some(fields, *names):
    return tuple(fields[name] for name in names)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return packed.getvalue()


def workbook(*rows):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    return raw_workbook("".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows))


def raw_workbook(data, *shared):
    """`data` is the XML of its rows, whose cells may refer to the `shared` texts by number."""
    texts = "".join(f"<si><t>{it}</t></si>" for it in shared)
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="r1" Type="{}" Target="{}"/></Relationships>'
    sheets = '<sheets><sheet name="NPCs" sheetId="1" r:id="r1"/></sheets>'
    return zipped(
        {
            "_rels/.rels": link.format(f"{office}/officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{office}">{sheets}</workbook>',
            "xl/_rels/workbook.xml.rels": link.format(f"{office}/worksheet", "worksheets/a.xml"),
            "xl/sharedStrings.xml": f"<sst>{texts}</sst>",
            "xl/worksheets/a.xml": f"<worksheet><sheetData>{data}</sheetData></worksheet>",
        }
    )


def preview(client, start, text="", files=None):
    uploads = [SimpleUploadedFile(name, as_bytes(it)) for name, it in (files or {}).items()]
    return client.post(start, {"text": text, "uploads": uploads}, follow=True)


def change(client, page, choices):
    return client.post(page.request["PATH_INFO"], submitted(page.text) | choices)


def confirm(client, page, **more):
    counts_shown = page.context["preview"].counts_shown
    form = submitted(page.text) | {"store": counts_shown, **more}
    return client.post(page.request["PATH_INFO"], form, follow=True)


def workbook_of(sheets, *, hidden=(), durations=False):
    """Rows by the name of each worksheet."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c s="{int(durations)}"><v>{value}</v></c>'

    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationship Id="r{}" Type="' + office + '/{}" Target="{}"/>'
    listed, links, parts = "", "", {}
    for at, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{at}" state="{state}" r:id="r{at}"/>'
        links += link.format(at, "worksheet", f"worksheets/{at}.xml")
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{at}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    to_the_book = link.format(1, "officeDocument", "xl/workbook.xml")
    formats = '<xf numFmtId="0"/><xf numFmtId="46"/>'
    return zipped(
        parts
        | {
            "_rels/.rels": f"<Relationships>{to_the_book}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{office}"><sheets>{listed}</sheets></workbook>',
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/styles.xml": f"<styleSheet><cellXfs>{formats}</cellXfs></styleSheet>",
        }
    )
