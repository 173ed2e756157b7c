"""Input at and past each limit, under a cap on time and memory."""

import io
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from urllib.parse import urlencode

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from PIL import Image

from bench.processes import serving
from bench.report import Report
from bench.tallies import Tally
from bench.visitor import Answer, Moment, Visitor, owner
from campaign.models import Campaign
from npcs.models import NPC, Template
from rulebook.core import limits

MILLISECONDS, MEGABYTES, BOARD_KILOBYTES = 1_000, 250, 150
MB = 2**20
ESSAY = "word " * (limits.NOTE // 5)

type Refusals = Iterator[tuple[str, Callable[[], Answer], str]]
"""What is asked, the asking, and words that the refusal has."""


def run(report: Report) -> None:
    with serving() as server:
        gm, tally = Visitor(server, owner()), Tally.at_a_new_table()
        gm.get(gm.table(tally.campaign))
        for name, ask, words in [*_commands(gm), *_files(gm, tally.campaign)]:
            answer = ask()
            if words.encode() not in answer.body:
                raise RuntimeError(f"The answer to {name} does not say “{words}”.")
            report.figure(f"refusing {name}", answer.milliseconds, "ms", at_most=MILLISECONDS)
        _long_lines(report, Visitor(server, tally.character), tally)
        _heavy_scene(report, gm)
        report.figure("peak memory", server.megabytes(at_peak=True), "MB", at_most=MEGABYTES)


def _commands(gm: Visitor) -> Refusals:
    campaign = Tally.at_a_new_table().campaign
    Template.objects.create(owner=owner(), system="osrplus", name="Bore", private_notes=ESSAY)
    NPC.objects.bulk_create(NPC(campaign=campaign, name="Extra") for _ in range(limits.ROSTER))

    def give(do: str, **fields: object) -> Answer:
        return gm.give(campaign, Moment.of(campaign).request(do, **fields))

    for _ in range(limits.CLOCKS):
        give("add_clock", name="Clock")
    yield "9,999 figures", partial(give, "add", text="9999 rats"), "200 figures"
    yield "180 figures with long notes", partial(give, "add", text="180 bores"), "2 MB"
    yield "a 101st clock", partial(give, "add_clock", name="Clock"), "100 clocks"
    yield "a name of 1 MB", partial(give, "add_trait", name="x" * MB), "200 characters"
    yield "a note of 1 MB", partial(give, "narrate", text="x" * MB), "50,000 characters"
    yield "9,999 exploding dice", partial(give, "roll", formula="9999d2!"), "100 dice"
    roster, form = f"{gm.table(campaign)}roster/", urlencode({"name": "One more"}).encode()
    yield "a 5,001st NPC", partial(gm.send, "POST", roster, form), "5,000"


def _files(gm: Visitor, campaign: Campaign) -> Refusals:
    def upload(path: str, field: str, name: str, content: bytes) -> Callable[[], Answer]:
        file = SimpleUploadedFile(name, content)
        body = encode_multipart(BOUNDARY, {"name": "Big", field: file})
        return partial(gm.send, "POST", path, body, MULTIPART_CONTENT)

    portrait = partial(upload, f"{gm.table(campaign)}characters/", "picture", "face.png")
    yield "a portrait of 21 MB", portrait(bytes(21 * MB)), "20 MB"
    yield "a portrait of 144 megapixels", portrait(_png(12_000)), "50 megapixels"
    npcs = upload(f"{gm.table(campaign)}roster/imports/", "uploads", "big.txt", b"x" * 21 * MB)
    yield "an NPC file of 21 MB", npcs, "20 MB"
    archive = upload("/campaigns/import/", "archive", "big.zip", _zip(501))
    yield "an archive of 501 MB unpacked", archive, "500 MB"


def _png(side: int) -> bytes:
    Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _zip(megabytes: int) -> bytes:
    with (
        zipfile.ZipFile(
            file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
        ) as archive,
        archive.open("manifest.json", "w") as member,
    ):
        member.writelines(bytes(MB) for _ in range(megabytes))
    return file.getvalue()


def _long_lines(report: Report, player: Visitor, tally: Tally) -> None:
    """A player writes all that a line may hold, over and over, and their phone draws each."""
    for at in range(100):
        player.give(tally.campaign, tally.moment.request("narrate", text=f"{at:3}{'🐉' * 49_997}"))
        player.get(player.table(tally.campaign))
    name = "a tracker after 100 longest log lines"
    page = player.send("GET", player.table(tally.campaign))
    report.figure(name, page.milliseconds, "ms", at_most=MILLISECONDS)
    report.figure("  its size", len(page.body) / 2**10, "KB", at_most=BOARD_KILOBYTES)


def _heavy_scene(report: Report, gm: Visitor) -> None:
    """As many figures as a scene takes, with as much text, and notes that are hard to parse."""
    tally = Tally.at_a_new_table()
    gm.tap(tally.campaign, "add", text="38 bores")
    gm.tap(tally.campaign, "add", text="140 rats")
    gm.tap(tally.campaign, "set_notes", notes="[a](" * 12_500, read_aloud="*a _" * 12_500)
    gm.get(gm.table(tally.campaign))
    move = gm.tap(tally.campaign, "roll", formula="100d2!")
    page = gm.send("GET", gm.table(tally.campaign))
    report.figure("100 exploding dice in the fullest scene", move, "ms", at_most=MILLISECONDS)
    report.figure("  the GM's screen after it", page.milliseconds, "ms", at_most=MILLISECONDS)
