"""What grows with the years stays out of the scene. A move reads and saves it a row at a time."""

from pydantic import ConfigDict

from rulebook.core.model import Count, Key, Model, Sentence


class Row(Model):
    model_config = ConfigDict(frozen=True)

    key: Key


class MemoryRow(Row):
    """A line about the roster NPC whose key is `about`. The app dates it as it is stored."""

    about: Key
    text: Sentence
    night: Count = 0
    is_known: bool = False
    is_promise: bool = False
    is_open: bool = False
    """Whether it is a promise that has not been ticked off."""
