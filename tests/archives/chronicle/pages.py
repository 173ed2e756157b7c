"""Reading the chronicle from a place at the table."""

import html
import io
import re
from zipfile import ZipFile

from tests.encounters.places import text_of
from tests.forms import submitted


def get(place, page, /, **query):
    return place.client.get(f"{place.path}{page}", query)


def read(place, page, /, **query):
    """What the page says, without its frame."""
    response = get(place, page, **query)
    assert response.status_code == 200
    response.text = response.text.partition("<main")[2].partition(">")[2].partition("</main>")[0]
    return text_of(response)


def scene_links(place, **query):
    """Each scene on the timeline, as its title and its address under the place's own."""
    links = re.findall(
        r'(chronicle/scenes/\w+/)">(.*?)</a>', get(place, "chronicle/", **query).text
    )
    return [(html.unescape(title), address) for address, title in links]


def story(place, title="The Toll Gate"):
    return read(place, dict(scene_links(place))[title])


def search(place, text, **query):
    return read(place, "search/", q=text, **query)


def recap_path(screen, night, *, players=True):
    return f"{screen.path}chronicle/nights/{night.key}/{'players-' * players}recap/"


def editor(screen, night, *, players=True):
    """What the editor sends if nothing is typed."""
    form = submitted(screen.client.get(recap_path(screen, night, players=players)).text)
    return {"text": form["text"].replace("\r\n", "\n"), "seen": form["seen"]}


def save(screen, night, text, *, players=True, **more):
    data = editor(screen, night, players=players) | {"text": text, **more}
    return screen.client.post(recap_path(screen, night, players=players), data)


def keepsake(screen, edition, form, **query):
    """Its files, by their paths inside its one folder."""
    response = get(screen, f"keepsake/{edition}/{form}/", **query)
    with ZipFile(io.BytesIO(b"".join(response.streaming_content))) as zipped:
        files = {name.partition("/")[2]: zipped.read(name) for name in zipped.namelist()}
    return {path: data.decode(errors="replace") for path, data in files.items()}


def only_result(screen):
    """The key of what the last world's turn gave."""
    [result] = screen.scene.lasting.addons["demiurge"]["results"]
    return result["key"]
