"""How those newly met take to the party."""

from string.templatelib import Template

from rulebook.bx import odds
from rulebook.bx.scene import Figure, Move, Scene, Sight
from rulebook.bx.sheet import Bonus
from rulebook.core.commands.attitudes import propose_attitude
from rulebook.core.engine.command import Command
from rulebook.core.model import Key, Label
from rulebook.core.state.events import Event, Public
from rulebook.core.state.profile import Attitude
from rulebook.core.ui.prompts import Prompt

REACTIONS = {
    "attacks": "they attack",
    "hostile": "hostile, and may attack",
    "uncertain": "unsure what to do",
    "indifferent": "indifferent, and may bargain",
    "friendly": "friendly",
}
ATTITUDES: dict[str, Attitude] = {
    "attacks": "hostile",
    "hostile": "hostile",
    "uncertain": "wary",
    "indifferent": "neutral",
    "friendly": "friendly",
}


class Reacted(Event, kind="bx.reacted"):
    reaction: Public[str]
    working: Public[str]

    def words(self) -> Template:
        return t"Reaction: {REACTIONS[self.reaction]:b}"

    def detail(self) -> str:
        return self.working


def kin(scene: Scene, figure: Figure) -> list[Figure]:
    """Look-alikes react as one."""
    return [it for it in scene.look_alikes(figure) if it.can_fall]


def _newly_met(scene: Scene) -> list[Figure]:
    """The foes, or else the bystanders. Those in sight come first, then those yet to react."""
    strangers = [it for it in scene.figures if it.in_action and not it.friendly]
    met = [it for it in strangers if not it.hidden] or strangers
    met = [it for it in met if not it.reaction] or met
    return [it for it in met if it.side == "foe"] or met


class Reaction(Command[Scene]):
    """2d6 + the speaker's Charisma modifier, on the reaction table."""

    any_round = True

    figure: Key = ""
    wanderers: bool = False
    modifier: Bonus = 0
    dice: Label = ""
    private: bool = True

    def require(self, sight: Sight) -> None:
        if self.figure:
            sight.npc(self.figure)

    def prompt(self, sight: Sight) -> Prompt:
        return self.form(
            "Reaction",
            self.input("modifier", "Modifier", hint="Such as the speaker’s Charisma."),
            self.dice_input(),
            *self.private_input(sight),
            submit="Roll 2d6",
            help="2 attacks, 3–5 is hostile, 6–8 unsure, 9–11 indifferent, and 12 friendly.",
        )

    def apply(self, move: Move) -> None:
        from rulebook.bx import library

        with move.rolling(self.dice) as dice:
            faces = [dice.roll(6), dice.roll(6)]
        reaction = library.reaction(sum(faces) + self.modifier)
        working = odds.two_dice(faces, self.modifier)
        who = self._who(move)
        unseen = bool(who) and all(it.hidden for it in who)
        move.tell(Reacted(reaction=reaction, working=working), secret=self.private or unseen)
        for figure in who:
            figure.reaction = REACTIONS[reaction]
        propose_attitude(move, who, ATTITUDES[reaction])

    def _who(self, sight: Sight) -> list[Figure]:
        if self.figure:
            return kin(sight.scene, sight.figure(self.figure))
        return sight.scene.wanderers if self.wanderers else _newly_met(sight.scene)
