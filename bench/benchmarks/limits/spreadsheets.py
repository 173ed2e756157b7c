"""Small spreadsheets that would be huge once read."""

import io
import zipfile
from functools import partial

from bench.trial import Trial

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def run(trial: Trial) -> None:
    upload = partial(trial.upload, f"{trial.campaign.get_absolute_url()}roster/imports/", "uploads")
    row = f"<row>{'<c t="s"><v>0</v></c>' * 8}</row>"
    filled = _workbook(row * 4_990, "x" * 30_000)
    trial.refused("a long text filled down", upload("a.xlsx", filled), "20 MB")
    stray = _workbook(f'{row}<row><c r="GR50000"><v>1</v></c></row>', "Odo")
    trial.refused("a stray cell", upload("a.xlsx", stray), "GR50000")
    heading = f"Name,{'x' * 30_000}\n" + "Odo,1\n" * 5_000
    trial.refused("a long heading over 5,000 rows", upload("a.csv", heading.encode()), "20 MB")
    rows = b"Name,Level\n" + b"a,1\n" * 1_000_000
    trial.refused("a million rows", upload("a.csv", rows), "5,000 NPCs")


def _workbook(rows: str, shared_text: str) -> bytes:
    link = '<Relationships><Relationship Id="r" Type="{}" Target="{}"/></Relationships>'
    sheets = '<sheets><sheet name="NPCs" sheetId="1" r:id="r"/></sheets>'
    parts = {
        "_rels/.rels": link.format(f"{OFFICE}/officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}">{sheets}</workbook>',
        "xl/_rels/workbook.xml.rels": link.format(f"{OFFICE}/worksheet", "a.xml"),
        "xl/sharedStrings.xml": f"<sst><si><t>{shared_text}</t></si></sst>",
        "xl/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return file.getvalue()
