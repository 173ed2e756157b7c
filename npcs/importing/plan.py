"""What would become of each record. The preview shows this, and the store does just this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from npcs.folding import fold
from npcs.importing.choices import Choices
from npcs.importing.records import ANY_GAME, Reading, Record, as_text
from npcs.npc_file import Life, Web
from rulebook.core import limits
from rulebook.core.dice import Dice
from rulebook.core.engine.system import AnySystem
from rulebook.core.model import refusing_invalid
from rulebook.core.people.recast import recast
from rulebook.core.refusals import Refusal
from rulebook.core.state.figure import Lasting
from rulebook.core.state.profile import Profile
from rulebook.registry import SYSTEMS

type Verdict = Literal["add", "replace", "skip", "broken"]
type Existing = Iterable[tuple[str, str, str]]
"""The system, name and key of everyone who is there already."""


@dataclass
class PlanStep:
    id: str
    file: int
    record: Record
    source: AnySystem
    """The system that it was read in."""
    system: AnySystem
    tier: str
    recasts: bool
    seed: str
    outcome: Verdict = "add"
    namesake: Literal["", "stored", "earlier"] = ""
    replaces: str = ""

    @property
    def is_foreign(self) -> bool:
        return self.source.key not in self.system.native_keys and bool(
            self.record.profile.get("sheet")
        )

    def profile(self) -> Profile:
        """As it will be stored. Its dice are seeded, so a recast sheet is the one that was seen."""
        fields = self.record.profile | ({"tier": self.tier} if self.tier else {})
        with refusing_invalid():
            source = self.source if fields.get("sheet") else self.system
            original: Profile = source.profile_type.model_validate(fields)
            if source is self.system:
                return original
            if self.recasts or not self.is_foreign:
                return recast(original, source, self.system, Dice(f"{self.seed}/{self.id}"))
            return as_text(original, source, self.system)

    @cached_property
    def life(self) -> Life:
        """In another system, only what every system keeps of the lasting state."""
        life = Life.model_validate(self.record.life)
        if self.source.key not in self.system.native_keys:
            known = Lasting.model_fields.keys() - {"damage", "spent"}
            life.lasting = {name: it for name, it in life.lasting.items() if name in known}
        return life

    @property
    def has_a_past(self) -> bool:
        return bool(self.record.life.keys() & {"fate", "met", "picture", "memories", "goals"})


@dataclass
class Plan:
    readings: Sequence[Reading]
    choices: Choices
    home: AnySystem | None = None
    """The one system of a roster. In a bestiary each keeps its own."""
    existing: Existing = ()
    seed: str = ""
    systems: Mapping[str, AnySystem] = field(default_factory=lambda: SYSTEMS)

    def __post_init__(self) -> None:
        self.steps = list(self._steps())
        self._settle_namesakes()
        self.counts = Counter(it.outcome for it in self.steps)

    @property
    def stored(self) -> list[PlanStep]:
        return [it for it in self.steps if it.outcome in {"add", "replace"}]

    @property
    def webs(self) -> list[Web]:
        return [Web.model_validate(it.web) for it in self.readings if it.web]

    def _steps(self) -> Iterator[PlanStep]:
        choices, systems = self.choices, self.systems
        for file, reading in enumerate(self.readings):
            for number, record in enumerate(reading.records):
                at = f"{file}-{number}"
                key = choices.system(f"system-{file}", systems) or record.system
                key = key or choices.system("system", systems) or ANY_GAME
                recasts = (choices[f"foreign-{at}"] or choices["foreign"]) == "recast"
                system, tier = self.home or systems[key], choices[f"tier-{at}"]
                step = PlanStep(
                    at,
                    file,
                    record,
                    systems.get(record.system, system),
                    system,
                    tier,
                    recasts,
                    self.seed,
                )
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
