"""NPCs have no Stress: an Injury defeats them, unless their tier lets them pay to avoid it."""

from string.templatelib import Template

from rulebook.core.commands.health import meet_fate
from rulebook.core.model import Amount
from rulebook.core.refusals import AgainstTheRules, Refusal
from rulebook.core.state.events import Public, Who, WithWorking
from rulebook.core.ui.prompts import Prompt, Submit
from rulebook.twod20.costs import Cost, Paid
from rulebook.twod20.scene import Figure, Move, Sight


class Injured(WithWorking, kind="twod20.injured"):
    who: Who
    avoided: Public[bool] = False

    def words(self) -> Template:
        return t"{self.who} {'avoids' if self.avoided else 'suffers'} an Injury"


def why_not_avoid(figure: Figure) -> str:
    """A Minor never may, a Notable once a scene, and a Major for as long as Threat lasts."""
    if figure.profile.tier == "minor":
        return "A Minor NPC cannot avoid an Injury."
    if figure.profile.tier == "notable" and figure.has_avoided:
        return "A Notable NPC avoids one Injury a scene, and has done so."
    return ""


class Injure(Paid):
    severity: Amount = 1
    ignores_protection: bool = False
    avoid: bool = False

    def require(self, sight: Sight) -> None:
        super().require(sight)
        figure = sight.figure(self.figure)
        if figure.scale:
            raise Refusal("A ship takes hits, not Injuries.")
        if not figure.can_fall:
            raise Refusal(f"{figure.name} is already out of the fight.")

    def _protection(self, figure: Figure) -> int:
        return 0 if self.ignores_protection else figure.protection

    def cost(self, figure: Figure) -> Cost:
        """Avoiding costs the Injury's severity: the attack's, less protection, at least 1."""
        return Cost(threat=max(self.severity - self._protection(figure), 1))

    def check(self, sight: Sight) -> None:
        if self.avoid:
            if reason := why_not_avoid(sight.figure(self.figure)):
                raise AgainstTheRules(reason)
            super().check(sight)

    def _working(self, figure: Figure) -> str:
        protection = self._protection(figure)
        less = f": {self.severity} less {protection} protection" if protection else ""
        least = ", but at least 1" if protection >= self.severity else ""
        return f"Severity {self.cost(figure).threat}{less}{least}"

    def prompt(self, sight: Sight) -> Prompt:
        figure, split = sight.figure(self.figure), self.split_cost(sight)
        inputs = [self.input("severity", "Attack’s severity")]
        if figure.protection:
            inputs.append(self.input("ignores_protection", "It ignores protection"))
        if not why_not_avoid(figure):
            inputs += self.payment_input(sight, "If avoided, paid with")
        verdict = why_not_avoid(figure) or split.shortfall(sight.scene)
        submits = [Submit("Defeated", "avoid", "false")]
        if not verdict:
            submits.insert(0, Submit("Avoid it", "avoid", "true"))
        else:
            submits.append(Submit("Avoid it anyway", "avoid", "true"))
        return self.form(
            f"An Injury to {figure.name}",
            *inputs,
            lines=(self._working(figure), verdict or f"Avoiding it costs {split}."),
            submits=tuple(submits),
            live=True,
            help="An Injury defeats an NPC. All but a Minor may pay its severity to avoid it.",
            rulings="2d20: Pools and tasks",
        )

    def apply(self, move: Move) -> None:
        """The severity matters, and is told, only if the Injury is avoided."""
        figure = move.figure(self.figure)
        working = move.scene.numbers(figure, self._working(figure) if self.avoid else "")
        move.tell(Injured(who=figure.who, avoided=self.avoid, working=working))
        if self.avoid:
            self.split_cost(move).pay(move, "pays to avoid it")
            figure.has_avoided = True
        else:
            meet_fate(move, figure, "out", "defeated")
            figure.lasting.injured = True


def require_no_choice(figure: Figure) -> None:
    """Hurting several figures at once leaves no room to ask who avoids it."""
    if figure.can_fall and not (figure.is_character or figure.scale or why_not_avoid(figure)):
        raise Refusal(f"{figure.name} may avoid an Injury. Use Injury on their card.")


def recover_since_last_scene(move: Move, figure: Figure) -> None:
    """Defeat lasts for its scene. A fate that the GM has set stays."""
    if figure.lasting.injured and figure.kind == "npc" and not move.scene.in_prep:
        recover(move, figure)


def recover(move: Move, figure: Figure) -> None:
    if figure.lasting.fate == "out":
        meet_fate(move, figure, "active")
