"""A plan, shaped for its page. Only the records on that page are drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.core.paginator import Paginator

from campaign.decoding import ENCODINGS
from npcs.importing.choices import DUPLICATES, FOREIGN
from npcs.importing.headings import choices_for
from npcs.importing.mappers import mapper_of
from npcs.importing.mappers.base import SHEET
from npcs.importing.plan import Plan, PlanStep
from npcs.importing.readers.rows import MOST_IN_WORKBOOK
from npcs.importing.records import ANY_GAME, Reading
from npcs.importing.storing import counts_of
from npcs.importing.wording import tally
from rulebook.bx.reading.armour_class import WAYS
from rulebook.core.state.profile import TIERS, Profile

PER_PAGE = 48
COLUMNS_PER_PAGE = MOST_IN_WORKBOOK
FINDINGS_SHOWN = 200
FINDINGS_AT_FIRST = 8


@dataclass(frozen=True)
class Select:
    """Its first option, with no value, is what happens if the GM says nothing."""

    name: str
    label: str
    usual: str
    options: Mapping[str, str]
    chosen: str
    is_guess: bool = False
    hint: str = ""


type Finding = tuple[str, str, str]
"""Where, who and what."""


@dataclass(frozen=True)
class Findings:
    every: list[Finding]

    def __len__(self) -> int:
        return len(self.every)

    @property
    def first(self) -> list[Finding]:
        return self.every[:FINDINGS_AT_FIRST]

    @property
    def folded(self) -> list[Finding]:
        """A long list would push the choices that could mend it out of sight."""
        return self.every[FINDINGS_AT_FIRST:FINDINGS_SHOWN]

    @property
    def left_out(self) -> int:
        return max(len(self) - FINDINGS_SHOWN, 0)


@dataclass
class PreviewCard:
    step: PlanStep
    profile: Profile
    selects: list[Select]

    @property
    def original(self) -> str:
        """The stat block as it was read, where that is not the one to be stored."""
        if not self.step.is_foreign:
            return ""
        source = self.step.source
        return source.stat_block(source.profile_type.model_validate(self.step.record.profile))


@dataclass
class PreviewSection:
    reading: Reading
    cards: list[PreviewCard]
    selects: list[Select] = field(default_factory=list)
    columns: list[Select] = field(default_factory=list)


class Preview:
    def __init__(self, plan: Plan, page: str | None) -> None:
        self.plan = plan
        self.sound = [it for it in plan.steps if it.outcome != "broken"]
        self.page = Paginator(list(self._pages()), 1).get_page(page)
        self.count, self.counts_shown = len(plan.stored), counts_of(plan)
        self.tally = tally(plan, is_done=False)
        self.names = {key: it.name for key, it in plan.systems.items()}
        self.passed_over = Findings(
            [(it.file, "", said) for it in plan.readings for said in it.passed_over]
        )

    def _in_order(self) -> Iterator[tuple[int, list[PlanStep]]]:
        """A file with nothing sound in it comes first, since a choice may mend it."""
        has_sound = {it.file for it in self.sound}
        for file, reading in enumerate(self.plan.readings):
            if file not in has_sound and (
                reading.records or reading.is_legacy_text or self.plan.choices[f"system-{file}"]
            ):
                yield file, []
        yield from ((it.file, [it]) for it in self.sound)

    def _pages(self) -> Iterator[dict[int, list[PlanStep]]]:
        """Each page's records, by file."""
        page: dict[int, list[PlanStep]] = {}
        count = columns = 0
        for file, steps in self._in_order():
            own = len(self.plan.readings[file].columns)
            if count == PER_PAGE or (file not in page and columns + own > COLUMNS_PER_PAGE):
                yield page
                page, count, columns = {}, 0, 0
            count, columns = count + 1, columns + own * (file not in page)
            page.setdefault(file, []).extend(steps)
        yield page

    @cached_property
    def problems(self) -> Findings:
        """Each file or record that cannot be read."""
        files = [(it.file, "", it.problem) for it in self.plan.readings if it.problem]
        broken = (it for it in self.plan.steps if it.outcome == "broken")
        return Findings([*files, *(self._about(it, it.record.problem) for it in broken)])

    @cached_property
    def remarks(self) -> Findings:
        """Each is on its card too, but nobody turns a hundred pages to look for them."""
        remarked = (it for it in self.plan.stored if it.record.remarks)
        return Findings([self._about(it, " ".join(it.record.remarks)) for it in remarked])

    def _about(self, step: PlanStep, said: str) -> Finding:
        return f"{self.plan.readings[step.file].file}, {step.record.place}", step.record.name, said

    def _select(
        self,
        name: str,
        label: str,
        usual: str,
        options: Mapping[str, str],
        *,
        is_guess: bool = False,
        hint: str = "",
    ) -> Select:
        return Select(name, label, usual, options, self.plan.choices[name], is_guess, hint)

    @cached_property
    def selects(self) -> list[Select]:
        """The choices that bear on many records at once."""
        return list(self._selects())

    def _selects(self) -> Iterator[Select]:
        if count := sum(it.namesake == "stored" for it in self.sound):
            options = {key: it for key, it in DUPLICATES.items() if key != "skip"}
            yield self._select("action", f"Already here: {count:,}", DUPLICATES["skip"], options)
        if count := sum(it.is_foreign for it in self.sound):
            options = {"recast": FOREIGN["recast"]}
            yield self._select("foreign", f"Of another system: {count:,}", FOREIGN["text"], options)
        if not self.plan.home and (count := sum(not it.record.system for it in self.sound)):
            label = f"System for those with no stats: {count:,}"
            options = {key: it for key, it in self.names.items() if key != ANY_GAME}
            yield self._select("system", label, self.names[ANY_GAME], options)

    @cached_property
    def sections(self) -> list[PreviewSection]:
        return [self._section(file, steps) for file, steps in self.page[0].items()]

    def _section(self, file: int, steps: list[PlanStep]) -> PreviewSection:
        reading = self.plan.readings[file]
        section = PreviewSection(
            reading, [PreviewCard(it, it.profile(), list(self._own(it))) for it in steps]
        )
        system = self.plan.systems.get(reading.columns_system)
        section.selects = list(self._for_file(file, reading))
        options = choices_for(mapper_of(system) if system else None)
        section.columns = [
            self._select(
                f"column-{file}-{at}",
                it.heading,
                options[it.guess],
                options,
                is_guess=True,
                hint=it.sample,
            )
            for at, it in enumerate(reading.columns)
            if it.guess != SHEET and it.guess in options
        ]
        return section

    def _for_file(self, file: int, reading: Reading) -> Iterator[Select]:
        records, choices = reading.records, self.plan.choices
        guessed = next((it.system for it in records if it.system_is_guessed and it.system), "")
        guessed = guessed or reading.columns_system
        if reading.is_legacy_text:
            usual = ENCODINGS["cp1252"]
            yield self._select(
                f"encoding-{file}", "Its letters are", usual, ENCODINGS, is_guess=True
            )
        is_open = guessed or reading.columns or any(it.system_is_guessed for it in records)
        if is_open or choices[f"system-{file}"]:
            usual = self.names.get(guessed, "No stats that Retinue runs")
            usual = "As it looks" if choices[f"system-{file}"] else usual
            yield self._select(f"system-{file}", "System", usual, self.names, is_guess=True)
        ways = [text for way, text in WAYS.items() if any(it.armour == way for it in records)]
        if ways or choices[f"armour-{file}"]:
            is_one = len(ways) == 1 and not choices[f"armour-{file}"]
            usual, options = ways[0] if is_one else "As each looks", dict[str, str](WAYS.items())
            yield self._select(f"armour-{file}", "Armour class", usual, options, is_guess=True)

    def _own(self, step: PlanStep) -> Iterator[Select]:
        record, choices = step.record, self.plan.choices
        tier, tiers = TIERS[record.profile["tier"]], dict[str, str](TIERS.items())
        yield self._select(f"tier-{step.id}", "Tier", tier, tiers, is_guess=record.tier_is_guessed)
        if step.namesake:
            action = (choices["action"] or "skip") if step.namesake == "stored" else "keep"
            yield self._select(f"action-{step.id}", "Duplicate", DUPLICATES[action], DUPLICATES)
        else:
            yield self._select(f"action-{step.id}", "Import", "Yes", {"skip": "Skip"})
        if step.is_foreign:
            usual = FOREIGN[choices["foreign"] or "text"]
            yield self._select(f"foreign-{step.id}", "Another system", usual, FOREIGN)
