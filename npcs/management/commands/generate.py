"""Printing new NPCs, with no server and no database."""

from argparse import ArgumentParser
from itertools import islice
from typing import Any

from django.core.management.base import CommandError

from campaign.management.base import RefusingCommand
from npcs import npc_file
from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.people.person import people
from rulebook.core.state.profile import TIERS, Profile
from rulebook.core.state.wants import under_heading
from rulebook.registry import SYSTEMS, find_system


class Command(RefusingCommand):
    help = "Print new NPCs. Whatever you leave out is rolled."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("system", type=str.lower, choices=SYSTEMS)
        parser.add_argument("--tier", default="", metavar="T", help=", ".join(TIERS))
        parser.add_argument("--level", type=_level, metavar="N", help="or Difficulty, or Hit Dice")
        parser.add_argument("--role", default="", metavar="R", help="such as thief or beast")
        parser.add_argument("--count", type=int, default=1, metavar="N", help="1 if left out")
        parser.add_argument("--seed", type=int, metavar="N", help="the same seed, the same NPCs")
        parser.add_argument("--json", action="store_true", help="print a Retinue NPC file")

    def handle(self, *args: Any, count: int, seed: int | None, **options: Any) -> None:
        system = find_system(options["system"])
        if not 1 <= count <= limits.ROSTER:
            raise CommandError(f"The count must be from 1 to {limits.ROSTER:,}.")
        wanted = {name: options[name] for name in ("tier", "level", "role")}
        stream = people(system, Dice().key() if seed is None else str(seed), **wanted)
        profiles = list(islice(stream, count))
        if options["json"]:
            self.stdout.write(npc_file.write(npc_file.NpcEntry(system, it) for it in profiles))
        else:
            self.stdout.write("\n\n".join(_card(system, it) for it in profiles))


def _level(text: str) -> int:
    """What is no whole number is out of every system's range, and so is told that range."""
    try:
        return int(text)
    except ValueError:
        return -1


def _card(system: AnySystem, profile: Profile) -> str:
    block = system.stat_block(profile)
    tags = [f"“{tag}”" for tag in profile.tags if tag not in block]
    person = {
        "Calling": profile.calling,
        "Look": profile.public_notes,
        "Manner": profile.manner,
        "Wants": under_heading(profile.want),
        "Secret": profile.secret,
    }
    return "\n".join([block, *tags, *(f"{label}: {text}" for label, text in person.items())])
