"""Reading random tables from the command line. A dry run with no campaign needs no database."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from campaign.management.base import RefusingCommand
from campaign.models import User
from npcs.management.campaigns import campaign_to_fill
from npcs.management.files import bytes_of
from npcs.random_tables.holders import Holder
from npcs.random_tables.preview import check_against
from npcs.random_tables.reading import MOST_BYTES, Reading, Source, objects, read
from rulebook.core.random_tables.model import RandomTable
from rulebook.core.refusals import Refusal
from rulebook.core.words import counted


class Command(RefusingCommand):
    help = "Read random tables from your files. They go in a campaign or in a GM's library."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        where = parser.add_mutually_exclusive_group()
        where.add_argument("--campaign", help="its name, or the id in its address")
        where.add_argument("--gm", metavar="USERNAME", help="the GM whose library takes them")
        parser.add_argument("--dry-run", action="store_true", help="print them, and store nothing")
        parser.add_argument("--json", action="store_true", help="print JSON")
        parser.add_argument(
            "--columns",
            choices=["apart", "together"],
            default="",
            help="a random table for each column, or one that is read across",
        )

    def handle(self, *args: Any, files: list[Path], dry_run: bool, **options: Any) -> str:
        holder = _holder(options["campaign"], options["gm"], dry_run=dry_run)
        reading = read(
            [Source(it.name, bytes_of(it, MOST_BYTES)) for it in files], options["columns"]
        )
        check_against(reading, holder.by_name() if holder else {})
        random_tables = [
            it.random_table for it in reading.found if it.random_table and it.is_wanted
        ]
        if not random_tables:
            raise Refusal("\n".join(_remarks(reading)))
        for remark in _remarks(reading):
            self.stderr.write(remark)
        if holder and not dry_run:
            holder.add(random_tables)
        if options["json"]:
            return objects.write(random_tables)
        if dry_run:
            return "\n\n".join(map(_as_text, random_tables))
        return f"Stored {counted(len(random_tables), 'random table')}."


def _holder(campaign: str | None, gm: str | None, *, dry_run: bool) -> Holder | None:
    if campaign:
        return Holder(campaign=campaign_to_fill(campaign, dry_run=dry_run))
    if gm:
        if not (owner := User.objects.filter(username__iexact=gm).first()):
            raise Refusal(f"No GM is called “{gm}”.")
        return Holder(owner)
    if not dry_run:
        raise Refusal("Say where they go, with --campaign or --gm. To only look, use --dry-run.")
    return None


def _remarks(reading: Reading) -> Iterator[str]:
    yield from (*reading.problems, *reading.remarks)
    for found in reading.found:
        if found.problem:
            yield f"{found.name}: Not read. {found.problem}"
        else:
            yield from (f"{found.name}: {it}" for it in found.remarks)


def _as_text(random_table: RandomTable) -> str:
    rows = (f"{it.range}: {it.text}" for it in random_table.rows)
    return "\n".join([f"# {random_table.name} ({random_table.dice})", *rows])
