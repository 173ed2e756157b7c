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

    def words(self) -> Template:
        share = f": {self.total // len(self.survivors):,} each" if self.survivors else ""
        return t"{f'{self.total:,} XP':b} for {counted(self.foes, 'foe')} defeated{share}"

    def detail(self) -> str:
        return f"Shared by {listed(self.survivors)}"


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
    survivors = [it.who for it in scene.characters if it.lasting.fate != "dead"]
    total = sum(scene.defeated.values())
    return ExperienceEarned(total=total, foes=len(scene.defeated), survivors=survivors)


def award(move: Move) -> None:
    scene = move.scene
    if scene.defeated:
        move.tell(earned(scene))
        scene.awarded, scene.defeated = [*scene.awarded, *scene.defeated], {}
