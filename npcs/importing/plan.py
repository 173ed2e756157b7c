"""What would become of each record. The preview shows this, and the store does just this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from npcs.folding import fold
from npcs.importing.choices import Choices
from npcs.importing.records import Reading, Record
from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.model import refusing_invalid
from rulebook.core.people.recast import recast
from rulebook.core.refusals import Refusal
from rulebook.core.state.profile import Profile
from rulebook.registry import find_system

type Verdict = Literal["add", "replace", "skip", "broken"]
type Existing = Iterable[tuple[str, str, str]]
"""The system, name and key of everyone who is there already."""

ANY_GAME = "plain"


@dataclass
class PlanStep:
    id: str
    file: int
    record: Record
    system: AnySystem
    tier: str
    recasts: bool
    seed: str
    outcome: Verdict = "add"
    namesake: Literal["", "stored", "earlier"] = ""
    replaces: str = ""

    @property
    def is_foreign(self) -> bool:
        return self.record.system != self.system.key and bool(self.record.profile.get("sheet"))

    def profile(self) -> Profile:
        """As it will be stored. Its dice are seeded, so a recast sheet is the one that was seen."""
        fields = self.record.profile | ({"tier": self.tier} if self.tier else {})
        with refusing_invalid():
            if not self.is_foreign:
                own: Profile = self.system.profile_type.model_validate(fields)
                return own
            source = find_system(self.record.system)
            original = source.profile_type.model_validate(fields)
            if self.recasts:
                return recast(original, source, self.system, Dice(f"{self.seed}/{self.id}"))
            return _as_text(original, source, self.system)


def _as_text(profile: Profile, source: AnySystem, target: AnySystem) -> Profile:
    block = "\n".join(f"    {line}" for line in source.stat_block(profile).splitlines())
    notes = f"{profile.private_notes}\n\n{source.name} stat block:\n\n{block}".strip()
    fields = profile.model_dump(exclude={"sheet"}) | {"private_notes": notes}
    moved: Profile = target.profile_type.model_validate(fields)
    return moved


@dataclass
class Plan:
    readings: Sequence[Reading]
    choices: Choices
    home: AnySystem | None = None
    """The one system of a roster. In a bestiary each keeps its own."""
    existing: Existing = ()
    seed: str = ""

    def __post_init__(self) -> None:
        self.steps = list(self._steps())
        self._settle_namesakes()
        self.counts = Counter(it.outcome for it in self.steps)

    @property
    def stored(self) -> list[PlanStep]:
        return [it for it in self.steps if it.outcome in {"add", "replace"}]

    def _steps(self) -> Iterator[PlanStep]:
        choices = self.choices
        for file, reading in enumerate(self.readings):
            for number, record in enumerate(reading.records):
                at = f"{file}-{number}"
                key = choices[f"system-{file}"] or record.system or choices["system"] or ANY_GAME
                recasts = (choices[f"foreign-{at}"] or choices["foreign"]) == "recast"
                system, tier = self.home or find_system(key), choices[f"tier-{at}"]
                step = PlanStep(at, file, record, system, tier, recasts, self.seed)
                _check(step)
                yield step

    def _settle_namesakes(self) -> None:
        """One that is stored already is skipped unless the GM says. Twins in a file both come."""
        stored: dict[tuple[str, str], list[str]] = defaultdict(list)
        for system, name, key in self.existing:
            stored[system, fold(name)].append(key)
        earlier: dict[tuple[str, str], PlanStep] = {}
        for step in (it for it in self.steps if it.outcome != "broken"):
            who = step.system.key, fold(step.record.name)
            step.namesake = "stored" if who in stored else "earlier" if who in earlier else ""
            usual = (self.choices["action"] or "skip") if step.namesake == "stored" else "keep"
            action = self.choices[f"action-{step.id}"] or usual
            if action == "skip":
                step.outcome = "skip"
                continue
            if action == "replace" and stored.get(who):
                step.outcome, step.replaces = "replace", stored[who].pop(0)
            elif action == "replace" and step.namesake == "earlier":
                earlier[who].outcome = "skip"
            earlier[who] = step


def _check(step: PlanStep) -> None:
    """Only a long note can keep a sound record from changing system, so only those are tried."""
    record = step.record
    if not record.problem and step.is_foreign and len(str(record.profile)) > limits.NOTE // 2:
        try:
            step.profile()
        except Refusal as refusal:
            record.problem = str(refusal)
    if record.problem:
        step.outcome = "broken"
