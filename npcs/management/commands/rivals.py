"""Printing a rival party, with no server and no database."""

from argparse import ArgumentParser
from typing import Any

from campaign.management.base import RefusingCommand
from npcs import npc_file
from rulebook.bx import rivals
from rulebook.bx.system import BX
from rulebook.core.dice import Dice


class Command(RefusingCommand):
    help = "Print a rival adventuring party, by the B/X rules."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", type=str.lower, choices=rivals.KINDS)
        parser.add_argument("--count", type=int, metavar="N", help="rolled if left out")
        parser.add_argument("--seed", type=int, metavar="N", help="the same seed, the same band")
        parser.add_argument("--json", action="store_true", help="print a Retinue NPC file")

    def handle(self, *args: Any, count: int | None, seed: int | None, **options: Any) -> None:
        seed = rivals.new_seed(Dice()) if seed is None else seed
        band = rivals.roll_band(options["kind"], seed, count)
        if options["json"]:
            self.stdout.write(npc_file.write(npc_file.NpcEntry(BX, it) for it in band.members))
        else:
            self.stdout.write("\n\n".join([_heading(band), *map(BX.stat_block, band.members)]))


def _heading(band: rivals.Band) -> str:
    return (
        f"{band.name}\n{band.summary} · seed {band.seed}\n"
        f"Goal: {band.goal}\nTreasure: {band.treasure}"
    )
