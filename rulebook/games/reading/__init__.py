"""Reading stat blocks by a game's labels.

`lines` takes the Markdown off, `scanning` parts a line at its labels, `blocks` tells one NPC from
the next, and `filling` reads each value whole, or keeps it as text and says so.
"""

from rulebook.core.model import refusing_invalid
from rulebook.games.models import Profile
from rulebook.games.reading.blocks import blocks_in
from rulebook.games.reading.labels import labels_of


def read_profiles(model: type[Profile], text: str) -> list[Profile]:
    named = (it for it in blocks_in(labels_of(model), text) if it.name)
    with refusing_invalid():
        return [model.model_validate({"name": it.name, **it.filling.fields()}) for it in named]
