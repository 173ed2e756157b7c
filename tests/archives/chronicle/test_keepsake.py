import posixpath
import re
from html import unescape
from unittest.mock import patch
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
import yaml
from django.core.management import CommandError, call_command
from markdown_it import MarkdownIt

from archives.keepsake.names import FileNames, file_name
from archives.keepsake.rewriting import rewritten
from npcs.folding import fold
from npcs.status import show_changes
from tests.archives.chronicle.pages import get, keepsake, save
from tests.factories import PortraitFactory
from tests.npcs.factories import tie

AWKWARD = '../<b>"x"</b> [[y]] #z: %%w%% ![i](http://example.com/i.png)'
as_obsidian_would = MarkdownIt("commonmark").render


@pytest.fixture
def pip(road):
    road.npcs.filter(name="Pip").update(portrait=PortraitFactory(campaign=road, key="pipsface"))
    show_changes(pip := road.npcs.get(name="Pip"))
    return pip


def test_the_players_site_has_the_nights_and_whom_they_met(played, screen, pip):
    save(screen, played, "Not yet published")
    site = keepsake(screen, "players", "site")
    assert sorted(site) == [
        "index.html",
        "nights/Game night 1.html",
        "people.html",
        "people/Brannoch.html",
        "people/Hooded man.html",
        "people/Old Wenna.html",
        "people/Pip.html",
        "people/Toll Knight.html",
        "portraits/pipsface.webp",
        "style.css",
    ]
    assert "Light Fingers" in site["nights/Game night 1.html"]
    assert not re.search("Not yet published|seal ring|Aldemar|piano", str(site))


def test_every_link_in_a_site_leads_to_one_of_its_own_files(played, screen, road, pip):
    tie(pip, "fears", road.npcs.create(name=AWKWARD))
    site = keepsake(screen, "gm", "site")
    targets = {
        posixpath.normpath(posixpath.join(posixpath.dirname(path), unquote(unescape(link))))
        for path, page in site.items()
        for link in re.findall(r'(?:href|src)="(.*?)"', page)
    }
    assert targets == set(site)
    assert "<b>&quot;" not in str(site)


def test_a_note_has_front_matter_and_links_that_lead_somewhere(played, screen, pip):
    notes = keepsake(screen, "gm", "notes")
    assert yaml.safe_load(notes["People/Duke Aldemar.md"].split("---\n")[1]) == {
        "type": "person",
        "name": "Duke Aldemar",
        "campaign": "The Salt Road",
        "calling": "Lord of the salt flats",
        "manner": "Goes on counting coins, and speaks between the numbers.",
        "wants": "every cart searched, without having to say what for",
        "secret": "Nothing that he has signed since spring is lawful.",
        "attitude": "wary",
        "aliases": ["Hooded man"],
        "in_party": False,
        "story_tags": ["Owns the Road and Everyone on It"],
        "groups": ["The Tollmen"],
    }
    assert "- [[Nights/Game night 1|Game night 1]]: The Toll Gate" in notes["People/Pip.md"]
    linked = set(re.findall(r"\[\[(.*?)[|\]]", "".join(notes.values())))
    assert linked == {path.removesuffix(".md") for path in notes} - {"Chronicle"}


@pytest.mark.parametrize(
    ("form", "page"), [("site", "people/Odo.html"), ("notes", "People/Odo.md")]
)
def test_the_gm_keeps_the_whole_person_and_players_the_calling_they_saw(screen, road, form, page):
    person = {"manner": "Hums", "want": "Gold", "secret": "Cannot swim", "attitude": "wary"}
    seen = {"met": True, "last_seen": {"name": "Odo", "calling": "Ferryman"}}
    road.npcs.create(name="Odo", calling="Assassin", lasting=seen, **person)
    told = "Ferryman|Assassin|Hums|Gold|Cannot swim|[Ww]ary"
    ours = re.findall(told, keepsake(screen, "gm", form)[page])
    assert [it.lower() for it in ours] == ["assassin", "hums", "gold", "cannot swim", "wary"]
    assert re.findall(told, keepsake(screen, "players", form)[page]) == ["Ferryman"]


def test_front_matter_keeps_text_as_text_on_one_line(screen, road):
    road.npcs.create(name="1e3", alias="08", tags=['Says "no" ' * 9 + "---", "true"])
    assert keepsake(screen, "gm", "notes")["People/1e3.md"].splitlines()[:8] == [
        "---",
        'type: "person"',
        'name: "1e3"',
        'campaign: "The Salt Road"',
        'aliases: ["08"]',
        "in_party: false",
        'story_tags: ["' + r"Says \"no\" " * 9 + '---", "true"]',
        "---",
    ]


def test_users_text_stays_text_in_notes(screen, road):
    road.npcs.create(name=AWKWARD, public_notes=AWKWARD, in_party=True)
    screen.give("narrate", text=f"{AWKWARD}\n---\n<script>")
    for note in keepsake(screen, "gm", "notes").values():
        shown = as_obsidian_would(note.split("\n---\n", 1)[1])
        assert not re.search("<b>|<img|<script", shown)
        assert not re.search(r"\[\[y|(?<!\\)#z|%%", note.split("\n---\n", 1)[1])


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**Bold** and *slant*", "<p><strong>Bold</strong> and <em>slant</em></p>"),
        ("[a](http://example.com/)", '<p><a href="http://example.com/">a</a></p>'),
        ("![a](http://example.com/)", '<p>!<a href="http://example.com/">a</a></p>'),
        ("<img src=x>", "<p>&lt;img src=x&gt;</p>"),
        ("~~~dataviewjs\n<i>\n~~~", "<blockquote>\n<p>&lt;i&gt;</p>\n</blockquote>"),
    ],
)
def test_users_markdown_keeps_its_look_and_gains_no_powers(typed, shown):
    assert as_obsidian_would(rewritten(typed)).strip() == shown


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Éowyn of Ørn", "Éowyn of Ørn"),
        ("../../etc/passwd", "etc passwd"),
        ('a<b>:"c|d?*#[e]^', "a b c d e"),
        ("con", "(con)"),
        ("...", "Unnamed"),
        ("語" * 200, "語" * 50),
    ],
)
def test_a_file_name_is_safe_everywhere(name, file):
    assert file_name(name) == file


def test_names_that_a_disk_would_confuse_get_files_of_their_own():
    names = FileNames()
    assert [names.take(it) for it in ("Pip", "PIP", "Píp?")] == ["Pip", "PIP (2)", "Píp (3)"]


def test_an_unknown_form_or_edition_is_not_found(screen):
    pages = ("keepsake/gm/pdf/", "keepsake/GM/site/")
    assert [get(screen, page).status_code for page in pages] == [404, 404]


def test_the_command_writes_the_players_site_unless_asked_for_more(road, tmp_path):
    call_command("export_keepsake", "the salt road", tmp_path / "a.zip")
    call_command("export_keepsake", road.key, tmp_path / "b.zip", "--gm", "--form", "notes")
    with ZipFile(tmp_path / "a.zip") as first, ZipFile(tmp_path / "b.zip") as second:
        assert "The Salt Road (players, site)/people/Hooded man.html" in first.namelist()
        assert "The Salt Road (GM, notes)/People/Duke Aldemar.md" in second.namelist()
    with pytest.raises(CommandError, match="is already there"):
        call_command("export_keepsake", road.key, tmp_path / "a.zip")


def test_namesakes_are_numbered_without_counting_from_one_each_time():
    names = FileNames()
    with patch("archives.keepsake.names.fold", wraps=fold) as folding:
        taken = [names.take(it) for it in ["Guard (3)", *["Guard", "GUARD"] * 100]]
    assert taken[:4] == ["Guard (3)", "Guard", "GUARD (2)", "Guard (4)"]
    assert taken[-1] == "GUARD (201)"
    assert folding.call_count < 1_000
