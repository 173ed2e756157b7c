"""Reading a GM's files from the command line. A dry run with no campaign needs no database."""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from django.utils.text import slugify

from campaign.decoding import ENCODINGS, text_of
from campaign.management.base import RefusingCommand
from campaign.models import Campaign
from campaign.workbook_size import MOST_BYTES
from npcs import npc_file
from npcs.importing import imports, storing
from npcs.importing.choices import DUPLICATES, Choices
from npcs.importing.destinations import RosterDestination
from npcs.importing.plan import Plan, PlanStep
from npcs.importing.reading import read_all
from npcs.importing.sources import Source, gather
from npcs.importing.wording import guesses, tally
from npcs.management.campaigns import campaign_to_fill
from npcs.management.files import bytes_of
from rulebook.bx.reading.armour_class import WAYS
from rulebook.core.engine.system import AnySystem
from rulebook.core.refusals import Refusal
from rulebook.games.files import read as read_game
from rulebook.games.system import system_for
from rulebook.registry import SYSTEMS


class Command(RefusingCommand):
    help = "Read NPCs from your files. They go on a campaign's roster, unless it is a dry run."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("files", nargs="+", type=Path, metavar="FILE")
        add("--system", type=str.lower, choices=SYSTEMS, help="for records that do not tell")
        add("--game", type=Path, metavar="GAME.yaml", help="read them with this game’s labels")
        add("--encoding", choices=ENCODINGS, help="of a file that is not Unicode")
        add("--campaign", metavar="C", help="its name or id")
        add("--dry-run", action="store_true", help="show what was read, and store nothing")
        add("--json", action="store_true", help="print a Retinue NPC file")
        add("--armour", choices=WAYS, help="which way a lone B/X armour class runs")
        add("--duplicates", choices=DUPLICATES, default="skip", help="skip, if left out")
        add("--recast", action="store_true", help="roll new sheets for those of another system")

    def handle(self, *args: Any, files: list[Path], **options: Any) -> None:
        wanted, dry_run = options["campaign"], options["dry_run"]
        if not (wanted or dry_run):
            raise CommandError("Say whose roster with --campaign, or only look with --dry-run.")
        campaign = campaign_to_fill(wanted, dry_run=dry_run) if wanted else None
        plan = _run(gather(map(_opened, files)), campaign, options)
        self._report(plan, options)

    def _report(self, plan: Plan, options: dict[str, Any]) -> None:
        for problem in _problems(plan):
            self.stderr.write(problem)
        if not (plan.stored or plan.counts["skip"]):
            raise Refusal("No NPC could be read.")
        if options["json"]:
            entries = (npc_file.NpcEntry(it.system, it.profile(), it.life) for it in plan.stored)
            webs = plan.webs
            web = npc_file.Web(
                groups=[it for one in webs for it in one.groups],
                ties=[it for one in webs for it in one.ties],
            )
            self.stdout.write(npc_file.write(entries, web))
        elif options["dry_run"]:
            self.stdout.write("".join(f"{_card(it)}\n\n" for it in plan.stored), ending="")
        summary = tally(plan, is_done=not options["dry_run"])
        (self.stderr if options["json"] else self.stdout).write(summary, str)


def _opened(path: Path) -> tuple[str, bytes]:
    """A ZIP may be far larger than the part of it that is read."""
    return path.name, bytes_of(path, None if path.suffix.lower() == ".zip" else MOST_BYTES)


def _game(path: Path, campaign: Campaign | None) -> AnySystem:
    """A campaign reads with its own copy, which is what its sheets must fit."""
    game = read_game(text_of(bytes_of(path, MOST_BYTES)))
    if not campaign:
        key = slugify(game.name)[:20]
        return system_for(key if key and key not in SYSTEMS else "game", game)
    if campaign.rules.name != game.name:
        raise Refusal(f"{campaign.name} plays {campaign.rules.name}, not {game.name}.")
    return campaign.rules


def _run(sources: list[Source], campaign: Campaign | None, options: dict[str, Any]) -> Plan:
    game = _game(options["game"], campaign) if options["game"] else None
    systems = SYSTEMS | {it.key: it for it in (campaign and campaign.rules, game) if it}
    each = {
        "armour": options["armour"],
        "encoding": options["encoding"],
        "system": game and game.key,
    }
    made = {f"{name}-{at}": it or "" for name, it in each.items() for at in range(len(sources))}
    made |= {"system": options["system"] or "", "action": options["duplicates"]}
    choices = Choices().updated(made | {"foreign": "recast" * options["recast"]})
    likely = options["system"] or (campaign.system if campaign else "")
    readings = read_all(sources, lambda at: choices.hints(likely, at, systems))
    if campaign is None:
        home = systems[likely] if likely and options["recast"] else None
        return Plan(readings, choices, home, systems=systems)
    roster = RosterDestination(campaign)
    plan = Plan(readings, choices, roster.home, roster.existing(), systems=systems)
    if options["dry_run"] or not plan.stored:
        return plan
    return storing.store(imports.begin(roster, sources, choices, readings), roster)


def _problems(plan: Plan) -> Iterator[str]:
    for reading in plan.readings:
        if reading.problem:
            yield f"{reading.file}: {reading.problem}"
        yield from (f"{reading.file}: passed over {it}" for it in reading.passed_over)
        if reading.is_legacy_text and not plan.choices["encoding-0"]:
            yield f"{reading.file}: read as Windows-1252. If its letters are wrong, use --encoding."
        for it in reading.records:
            for said in filter(None, [it.problem, *it.remarks]):
                yield ", ".join(filter(None, [reading.file, it.place, it.name])) + f": {said}"


def _card(step: PlanStep) -> str:
    guessed = "; ".join(guesses(step))
    return step.system.stat_block(step.profile()) + (guessed and f"\n(Guessed: {guessed})")
