"""A keepsake as pages that open from disk: relative links, and no scripts."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from archives.keepsake.volume import Volume

STYLESHEETS = ("retinue.css", "chronicle.css")


def files(volume: Volume) -> Iterator[tuple[str, str | bytes]]:
    def page(name: str, root: str, **context: Any) -> str:
        context |= {"title": volume.title, "edition": volume.edition, "root": root}
        return render_to_string(f"archives/keepsake/{name}.html", context)

    scenes = []
    for sitting in volume.sittings():
        scenes.append((sitting.night, sitting.file, [scene.title for scene in sitting.scenes]))
        yield f"nights/{sitting.file}.html", page("night", "../", **vars(sitting))
    for person in volume.people:
        yield f"people/{person.file}.html", page("person", "../", person=person)
    for key, data in volume.portraits():
        yield f"portraits/{key}.webp", data
    yield "index.html", page("index", "", nights=scenes, party=volume.party)
    yield "people.html", page("people", "", people=volume.people)
    yield "style.css", b"".join(Path(str(finders.find(it))).read_bytes() for it in STYLESHEETS)
