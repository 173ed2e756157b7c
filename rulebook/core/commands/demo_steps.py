"""Steps that every system's demo takes."""

from rulebook.core.commands.secrecy import Reveal
from rulebook.core.engine.demo import Step


def reveal(*names: str) -> Step:
    """Show the players everyone with one of these names."""
    return lambda scene: Reveal(
        figures=[it.key for it in scene.figures if it.profile.name in names]
    )
