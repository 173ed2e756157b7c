"""Previewing and storing 5,000 NPCs, through the import page."""

import json
import time
from collections.abc import Callable

from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from bench.report import Report
from bench.visitor import client_of, owner
from campaign.models import Campaign
from rulebook.core import limits

SECONDS, TIMES_A_TENTH, TURN_MILLISECONDS = 10, 12, 1_000

STAT_LINE = (
    "Newt {0}: AC 7 [12], HD 2+1* (10hp), Att 2 × claw (1d3), 1 × bite (1d6 + poison),\n"
    "THAC0 17 [+2], MV 90’ (30’), SV D12 W13 P14 B15 S16 (2), ML 8, AL Neutral, XP 35, TT U\n"
    "They bask in the shallows, and bite whoever wades in.\n\n"
)
CARD = (
    "Warden {0}\nHuman Ranger (L: 3)\nM: 4, D: 4, S: 3\nHP: 5/10, DEF: +6, MP: 8, APR: 1\n"
    "Skills: Survival +6\n“Reads the Reeds”\nAttacks:\n- Longsword +6: 5\n\n"
)
HEADER = "Name,AC,HD,Attacks,Damage,Move,Morale,Lair\n"
ROW = "Newt {0},7,2+1,2 claws/1 bite,1d3/1d3/1d6,90',8,Bog\n"


def _actor(number: int) -> str:
    stats = {"hp": {"hd": "2d8+1", "max": 10}, "ac": {"value": 7}, "thac0": {"value": 17}}
    stats["details"] = {"morale": "8", "biography": "<p>They <em>bask</em> in the shallows.</p>"}
    items = [{"name": "Bite", "type": "weapon", "system": {"damage": "1d6"}}]
    actor = {"_id": number, "name": f"Newt {number}", "type": "monster"}
    return json.dumps(actor | {"system": stats, "items": items}) + "\n"


# For each kind: its system, its file's name, what the file starts with, and one record.
KINDS: dict[str, tuple[str, str, str, Callable[[int], str]]] = {
    "B/X stat lines": ("bx", "npcs.txt", "", STAT_LINE.format),
    "OSR+ shorthand": ("osrplus", "npcs.txt", "", CARD.format),
    "CSV": ("bx", "npcs.csv", HEADER, ROW.format),
    "Foundry pack": ("bx", "npcs.db", "", _actor),
}


def run(report: Report) -> None:
    call_command("collectstatic", interactive=False, verbosity=0)
    for kind in KINDS:
        _import(kind, 10)  # The file libraries are loaded on first use.
        tenth, tenths_cpu, _ = _import(kind, limits.ROSTER // 10)
        whole, cpu, turn = _import(kind, limits.ROSTER)
        report.figure(f"{kind}, previewed and stored", whole, "s", baseline=tenth, at_most=SECONDS)
        report.figure(f"{kind}, CPU time", cpu, "s", baseline=tenths_cpu)
        times = cpu / tenths_cpu
        report.figure(f"{kind}, CPU time over baseline", times, "×", at_most=TIMES_A_TENTH)
        report.figure(f"{kind}, turning a page", 1000 * turn, "ms", at_most=TURN_MILLISECONDS)
    report.note("  The baseline is 500 records. Requests go through Django, without a socket.")


def _import(kind: str, count: int) -> tuple[float, float, float]:
    """The seconds to upload, preview and store; the CPU seconds in all; those to turn a page."""
    system, name, top, record = KINDS[kind]
    upload = SimpleUploadedFile(name, (top + "".join(map(record, range(count)))).encode())
    gm, campaign = owner(), Campaign.objects.create(name=kind, system=system)
    campaign.gms.add(gm)
    client = client_of(gm)
    began, cpu_before = time.perf_counter(), time.process_time()
    preview = client.post(f"/c/{campaign.key}/roster/imports/", {"uploads": upload})["Location"]
    client.get(preview)
    previewed = time.perf_counter()
    client.post(preview, {"turn": "2"})
    turned = time.perf_counter()
    client.post(preview, {"store": f"{count}+0"})
    seconds = previewed - began + time.perf_counter() - turned
    if campaign.npcs.count() != count:
        raise RuntimeError(f"{kind}: not all {count:,} were stored.")
    return seconds, time.process_time() - cpu_before, turned - previewed
