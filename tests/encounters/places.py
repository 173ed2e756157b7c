"""Someone at a table, talking to it over HTTP as its page would."""

import html
import json
import re
from uuid import uuid4

from encounters.loading import LoadedScene
from encounters.models import Table
from encounters.undoing import within_reach


def text_of(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", response.text)).split())


class Place:
    """`place.give("tick", clock=key)` sends a command, for the scene and round on the table."""

    def __init__(self, client, path, table):
        self.client, self.path, self.table_id = client, path, table.pk

    @classmethod
    def gm(cls, client, campaign):
        return cls(client, campaign.get_absolute_url(), Table.objects.live(campaign))

    @classmethod
    def player(cls, client, campaign):
        return cls(client, campaign.tracker_path, Table.objects.live(campaign))

    @classmethod
    def prep(cls, client, encounter):
        return cls(client, encounter.get_absolute_url(), Table.objects.prep(encounter))

    @property
    def table(self):
        return Table.objects.whole().get(pk=self.table_id)

    @property
    def scene(self):
        return LoadedScene.of(self.table).scene

    def figure(self, name):
        return next(figure for figure in self.scene.figures if figure.name == name)

    def key(self, name):
        return next(it.key for it in [*self.scene.figures, *self.scene.clocks] if it.name == name)

    def names(self):
        return [figure.name for figure in self.scene.figures]

    def post(self, page, **data):
        return self.client.post(f"{self.path}{page}/", data)

    def send(self, do, /, form=None, **fields):
        """`form` adds to what is posted, or replaces the request's key, scene or round."""
        scene = self.scene
        moment = {"_request": uuid4().hex, "_scene": scene.key, "_round": scene.round}
        command = {"_command": json.dumps({"do": do, **fields})}
        return self.post("give", **moment | command | (form or {}))

    def give(self, do, /, form=None, **fields):
        response = self.send(do, form, **fields)
        assert response.status_code == 200, text_of(response)
        return text_of(response)

    def ask(self, do, /, form=None, **fields):
        return self.post("ask", _command=json.dumps({"do": do, **fields}), **form or {})

    def undo(self):
        entry = within_reach(self.table)[0]
        return self.post("undo", entry=entry.key if entry else "")

    def redo(self):
        entry = within_reach(self.table)[1]
        return self.post("redo", entry=entry.key if entry else "")

    def page(self):
        return self.client.get(self.path)

    def sees(self):
        return text_of(self.page())

    def board(self):
        """The part of the page that the stream sends, which has no CSRF token."""
        return re.search(r'<div id="board".*<div id="stream"', self.page().text, re.DOTALL).group()

    def log(self):
        entries = self.table.entries.filter(undone=False)
        return [str(line) for entry in entries for line in entry.lines(for_gm=True)]


def act_on(client, encounter, action):
    return client.post(f"{encounter.get_absolute_url()}{action}/", follow=True)
