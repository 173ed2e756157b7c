"""Reading a GM's files from the command line. A dry run with no campaign needs no database."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError

from campaign.management.base import RefusingCommand
from campaign.models import Campaign
from npcs import npc_file
from npcs.importing import imports, storing
from npcs.importing.choices import DUPLICATES, Choices
from npcs.importing.destinations import RosterDestination
from npcs.importing.plan import Plan, PlanStep
from npcs.importing.reading import read_all
from npcs.importing.sources import MOST_BYTES, Source, gather
from npcs.importing.wording import guesses, tally
from npcs.management.campaigns import campaign_called
from rulebook.bx.reading.armour_class import WAYS
from rulebook.core.refusals import Refusal
from rulebook.registry import SYSTEMS, find_system


class Command(RefusingCommand):
    help = "Read NPCs from your files. They go on a campaign's roster, unless it is a dry run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", type=Path, metavar="FILE")
        add("--system", type=str.lower, choices=SYSTEMS, help="for records that do not tell")
        add("--campaign", metavar="C", help="its name or id")
        add("--dry-run", action="store_true", help="show what was read, and store nothing")
        add("--json", action="store_true", help="print a Retinue NPC file")
        add("--armour", choices=WAYS, help="which way a lone B/X armour class runs")
        add("--duplicates", choices=DUPLICATES, default="skip", help="skip, if left out")
        add("--recast", action="store_true", help="roll new sheets for those of another system")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        if not (options["campaign"] or options["dry_run"]):
            raise CommandError("Say whose roster with --campaign, or only look with --dry-run.")
        campaign = campaign_called(options["campaign"]) if options["campaign"] else None
        plan = _run(gather(map(_opened, files)), campaign, options)
        self._report(plan, options)

    def _report(self, plan: Plan, options: dict[str, Any]) -> None:
        for problem in _problems(plan):
            self.stderr.write(problem)
        if not (plan.stored or plan.counts["skip"]):
            raise Refusal("No NPC could be read.")
        if options["json"]:
            entries = (npc_file.NpcEntry(it.system, it.profile()) for it in plan.stored)
            self.stdout.write(npc_file.write(entries))
        elif options["dry_run"]:
            self.stdout.write("".join(f"{_card(it)}\n\n" for it in plan.stored), ending="")
        summary = tally(plan, is_done=not options["dry_run"])
        (self.stderr if options["json"] else self.stdout).write(summary, str)


def _opened(path: Path) -> tuple[str, bytes]:
    """A ZIP may be far larger than the part of it that is read."""
    try:
        with path.open("rb") as file:
            return path.name, file.read(-1 if path.suffix.lower() == ".zip" else MOST_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Could not read {path}: {error.strerror}.") from None


def _run(sources: list[Source], campaign: Campaign | None, options: dict[str, Any]) -> Plan:
    made = {f"armour-{at}": options["armour"] or "" for at in range(len(sources))}
    made |= {"system": options["system"] or "", "action": options["duplicates"]}
    choices = Choices().updated(made | {"foreign": "recast" * options["recast"]})
    likely = options["system"] or (campaign.system if campaign else "")
    readings = read_all(sources, lambda at: choices.hints(likely, at))
    if campaign is None:
        home = find_system(likely) if likely and options["recast"] else None
        return Plan(readings, choices, home)
    if campaign.archived_at and not options["dry_run"]:
        raise Refusal(f"{campaign.name} is archived, so nothing in it can change.")
    roster = RosterDestination(campaign)
    plan = Plan(readings, choices, roster.home, roster.existing())
    if options["dry_run"] or not plan.stored:
        return plan
    return storing.store(imports.begin(roster, sources, choices, readings), roster)


def _problems(plan: Plan) -> Iterator[str]:
    for reading in plan.readings:
        if reading.problem:
            yield f"{reading.file}: {reading.problem}"
        for it in reading.records:
            for said in filter(None, [it.problem, *it.remarks]):
                yield ", ".join(filter(None, [reading.file, it.place, it.name])) + f": {said}"


def _card(step: PlanStep) -> str:
    guessed = "; ".join(guesses(step))
    return step.system.stat_block(step.profile()) + (guessed and f"\n(Guessed: {guessed})")
