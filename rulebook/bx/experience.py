"""Experience for the foes that a scene has seen beaten."""

from string.templatelib import Template

from rulebook.bx.classes import xp_of
from rulebook.bx.scene import Figure, Move, Scene
from rulebook.core.state.events import Public, Reward, Who
from rulebook.core.words import counted, listed


class ExperienceEarned(Reward, kind="bx.experience_earned"):
    total: Public[int]
    foes: Public[int]
    survivors: list[Who]
    retainers: Public[int] = 0

    def words(self) -> Template:
        each = divided(self.total, len(self.survivors), self.retainers)
        share = f": {each}" if self.survivors else ""
        return t"{f'{self.total:,} XP':b} for {counted(self.foes, 'foe')} defeated{share}"

    def detail(self) -> str:
        retainers = [counted(self.retainers, "retainer")] if self.retainers else []
        return f"Shared by {listed([*self.survivors, *retainers])}"


def _shares(total: int, characters: int, retainers: int) -> tuple[int, int]:
    """Retainers count as whole members, and receive half of what falls to them."""
    each = total // max(characters + retainers, 1)
    return each, each // 2


def divided(total: int, characters: int, retainers: int) -> str:
    each, theirs = _shares(total, characters, retainers)
    return f"{each:,} each" + (f", and {theirs:,} for a retainer" if retainers else "")


def credit_retainers(scene: Scene, total: int) -> None:
    """Players keep their own characters' experience, so only retainers' is kept here."""
    _, theirs = _shares(total, len(scene.survivors), len(scene.retainers))
    for retainer in scene.retainers:
        retainer.lasting.earned += theirs


def tally(scene: Scene, figure: Figure) -> None:
    """A foe who is slain, subdued, put out or driven off counts, but only the first time.

    Someone who took no side counts once they are hurt.
    """
    fought = figure.side == "foe" or (figure.side == "neutral" and figure.lasting.damage)
    foe = fought and not (figure.in_party or figure.hidden)
    if figure.in_action and figure.key in scene.defeated:
        del scene.defeated[figure.key]
        figure.lasting.beaten = False
    elif foe and not (figure.in_action or figure.lasting.beaten or figure.key in scene.awarded):
        scene.defeated[figure.key] = xp_of(figure.profile)
        figure.lasting.beaten = True


def earned(scene: Scene) -> ExperienceEarned:
    return ExperienceEarned(
        total=sum(scene.defeated.values()),
        foes=len(scene.defeated),
        survivors=[it.who for it in scene.survivors],
        retainers=len(scene.retainers),
    )


def award(move: Move) -> None:
    scene = move.scene
    if scene.defeated:
        move.tell(earned(scene))
        credit_retainers(scene, sum(scene.defeated.values()))
        scene.awarded, scene.defeated = [*scene.awarded, *scene.defeated], {}
