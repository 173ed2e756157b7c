"""The Salt Road: a demo campaign, opening at the toll gate."""

from rulebook.core.engine.demo import Demo, DemoCharacter
from rulebook.osrplus.demo import past, supper, toll_gate, world


def demo() -> Demo:
    return Demo(
        name="The Salt Road",
        characters=[
            DemoCharacter("Ilse", 9, 4),
            DemoCharacter("Corvin", 7, 5),
            DemoCharacter("Maud", 6, 3),
            DemoCharacter("Tam", 8, 4),
        ],
        roster=[*toll_gate.roster(), *supper.roster()],
        extras=toll_gate.extras(),
        groups=world.GROUPS,
        ties=world.TIES,
        memories=world.MEMORIES,
        goals=world.GOALS,
        threads=world.THREADS,
        past=past.PAST,
        encounters=[toll_gate.TOLL_GATE, supper.SUPPER],
    )
