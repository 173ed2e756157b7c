"""Opening what a GM made in private, once the table plays with no GM."""

from string.templatelib import Template

from rulebook.core.engine.move import Move, Sight
from rulebook.core.model import Key
from rulebook.core.refusals import Refusal
from rulebook.core.state.events import Bookkeeping, GmOnly
from rulebook.core.ui.prompts import Prompt
from rulebook.core.words import listed
from rulebook.demiurge import audience
from rulebook.demiurge.audience import ForTheGm
from rulebook.demiurge.commands.cast import announce, refresh
from rulebook.demiurge.state import Aspect, Entity, World

WHAT_OPENS = (
    "Players will see each as it stands here, and its rolls from now on. "
    "Earlier private lines stay private, and so does anyone hidden."
)


class KeptPrivate(GmOnly, Bookkeeping, kind="demiurge.kept_private"):
    names: list[str]

    def words(self) -> Template:
        return t"Kept from the players: {listed(self.names)}"


def unopened(sight: Sight, world: World) -> list[Aspect | Entity]:
    """Those that could be opened, which a hidden one cannot."""
    private = (it for it in audience.active(sight, world) if not audience.is_open(sight, it))
    return [it for it in private if audience.who(sight.scene, it).seen_as]


def as_players_would_know(sight: Sight, subject: Aspect | Entity) -> str:
    who = audience.who(sight.scene, subject)
    return who.name if who.name == str(who.seen_as) else f"{who}, as {who.seen_as}"


class OpenWorld(ForTheGm):
    """It names what it opens, so that only what the GM was shown opens. The rest is kept back."""

    subjects: list[Key] = []

    @classmethod
    def of(cls, sight: Sight) -> OpenWorld:
        """All of it but what the GM has already chosen to keep."""
        private = unopened(sight, World.of(sight.scene))
        return cls(subjects=[it.key for it in private if not it.kept_private])

    def require(self, sight: Sight) -> None:
        super().require(sight)
        if not audience.is_gmless(sight):
            raise Refusal("The world is open only when there is no GM.")
        if not unopened(sight, World.of(sight.scene)):
            raise Refusal("There is nothing more to open.")

    def prompt(self, sight: Sight) -> Prompt:
        private = unopened(sight, World.of(sight.scene))
        names = {it.key: as_players_would_know(sight, it) for it in private}
        chosen = self.input("subjects", "What opens", names)
        return self.form("Open to the players", chosen, submit="Open these", help=WHAT_OPENS)

    def apply(self, move: Move) -> None:
        with World.changing(move.scene) as world:
            refresh(move, world)
            private = unopened(move, world)
            for subject in private:
                subject.kept_private = subject.key not in self.subjects
                if not subject.kept_private:
                    subject.shown, subject.only_glimpsed = True, False
                    announce(move, subject, "takes part in")
        if kept := [it.name for it in private if it.kept_private]:
            move.tell(KeptPrivate(names=kept))
