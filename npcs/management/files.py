"""The files that a command is told to read."""

from pathlib import Path

from rulebook.core.refusals import Refusal


def bytes_of(path: Path, most: int | None) -> bytes:
    """One byte more than `most`, if it has them, so that the reader can refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(-1 if most is None else most + 1)
    except OSError as error:
        raise Refusal(f"Could not read {path}: {error.strerror}.") from None
