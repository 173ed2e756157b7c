"""A keepsake as pages that open from disk: relative links, and no scripts."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string

from archives.keepsake.contents import Keepsake
from archives.keepsake.lore import CAMPAIGN

STYLESHEETS = ("retinue.css", "gm.css", "chronicle.css", "stat-block.css")


def files(keepsake: Keepsake) -> Iterator[tuple[str, str | bytes]]:
    def page(name: str, root: str, **context: Any) -> str:
        context |= {"title": keepsake.title, "edition": keepsake.edition, "root": root}
        return render_to_string(f"archives/keepsake/{name}.html", context)

    scenes = []
    for whole_night in keepsake.whole_nights():
        scenes.append(
            (whole_night.night, whole_night.file, [scene.title for scene in whole_night.scenes])
        )
        yield f"nights/{whole_night.file}.html", page("night", "../", **vars(whole_night))
    for person in keepsake.people:
        yield (
            f"people/{person.file}.html",
            page("person", "../", person=person, files=keepsake.files),
        )
    for key, data in keepsake.portraits():
        yield f"portraits/{key}.webp", data
    lore = dict(keepsake.lore[CAMPAIGN])
    yield "index.html", page("index", "", nights=scenes, party=keepsake.party, lore=lore)
    web = {"groups": keepsake.groups, "party_ties": keepsake.web.party_ties}
    yield "people.html", page("people", "", people=keepsake.people, files=keepsake.files, **web)
    yield "style.css", b"".join(Path(str(finders.find(it))).read_bytes() for it in STYLESHEETS)
