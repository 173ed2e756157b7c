"""Rendering a table for each of its audiences."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaign.access import characters_by_seat
from encounters.board_reads import GM_LOG, PLAYERS_LOG, STORY_LOG, BoardReads
from encounters.fragments import RenderedBoard
from encounters.loading import LoadedScene
from encounters.models import Entry, Proposal, Table
from encounters.moves import Moved
from encounters.undoing import within_reach
from encounters.whispers import HeardWhisper, whispers
from rulebook.core.engine.move import GM, Actor
from rulebook.core.view.board import board
from rulebook.core.view.desk import desk
from rulebook.core.view.menus import strip

WHISPERS = 2


@dataclass
class BoardRenderer:
    """A table at one moment. Each audience's board is drawn once, and each seat's strip once."""

    table_id: int
    moved: Moved | None = None
    earlier: BoardReads | None = None
    """Those of the board before, on a stream."""
    _rendered: dict[tuple[Actor, tuple[HeardWhisper, ...]], RenderedBoard] = field(
        default_factory=dict
    )
    _shared: dict[str, dict[str, object]] = field(default_factory=dict)

    @cached_property
    def table(self) -> Table:
        return self.moved.table if self.moved else Table.objects.whole().get(pk=self.table_id)

    @cached_property
    def loaded(self) -> LoadedScene:
        return (self.moved and self.moved.loaded) or LoadedScene.of(self.table)

    @cached_property
    def reads(self) -> BoardReads:
        moved, earlier = self.moved, self.earlier
        return earlier if moved and earlier and earlier.follow(moved) else BoardReads(self.table)

    @cached_property
    def seats(self) -> dict[str, str]:
        return characters_by_seat(self.table.campaign_id)

    @cached_property
    def proposals(self) -> list[Proposal]:
        if not self.reads.has_proposals:
            return []
        return list(self.table.proposals.shown_in(self.loaded.scene).select_related("character"))

    def render(self, actor: Actor, seat_key: str = "") -> RenderedBoard:
        heard = () if actor == GM else self._whispers(actor, seat_key)
        if (actor, heard) not in self._rendered:
            marked = self._for_gm() if actor == GM else self._for_seat(actor, heard)
            self._rendered[actor, heard] = RenderedBoard.parse(marked)
        return self._rendered[actor, heard]

    def _whispers(self, actor: Actor, seat_key: str) -> tuple[HeardWhisper, ...]:
        """Those of this scene. The notebook has the rest."""
        table, scene = self.table, self.loaded.scene
        if not scene.has_whispers:
            return ()
        here = Entry.objects.filter(table=table, chapter=table.chapter(scene.key))
        return tuple(whispers(here, actor.character, seat_key or None)[:WHISPERS])

    def _for_seat(self, actor: Actor, heard: tuple[HeardWhisper, ...]) -> SafeString:
        if actor.role not in self._shared:
            self._shared[actor.role] = self._for_players(Actor(actor.role))
        context = {
            "shared": self._shared[actor.role],
            "strip": strip(self.loaded.sight(actor, self.reads.library)),
            "whispers": heard,
            "has_character": bool(actor.character),
            "proposals": [it for it in self.proposals if it.character.key == actor.character],
        }
        return render_to_string("encounters/table/seat_board.html", context)

    def _for_players(self, audience: Actor) -> dict[str, object]:
        """Their template gets their board and their log, and never the scene."""
        drawn = board(self.loaded.sight(audience, self.reads.library))
        context = {
            "board": drawn,
            "may_undo": not self.table.campaign.asks_approval,
            "campaign_name": self.table.campaign.name,
            "log": self.reads.lines(PLAYERS_LOG),
            "pause_asked": self.table.pause_asked,
            "is_archived": bool(self.table.campaign.archived_at),
            "watching": audience.role == "watcher",
        }
        template = "encounters/table/players_board.html"
        parts = {part: render_to_string(f"{template}#{part}", context) for part in ("bar", "main")}
        return {**parts, "has_story": bool(drawn.story)}

    def _for_gm(self) -> SafeString:
        table, sight = self.table, self.loaded.sight(GM, self.reads.library)
        undo, redo = (self.moved.entry, None) if self.moved else within_reach(table)
        drawn, tools, log = board(sight), desk(sight), GM_LOG
        if drawn.story:
            tools = replace(tools, advance=drawn.story.steps)
            drawn = replace(drawn, title=drawn.title or table.campaign.name)
            log = STORY_LOG
        context = {
            "board": drawn,
            "desk": tools,
            "system": sight.ruleset.system,
            "table": table,
            "campaign": table.campaign,
            "in_prep": sight.scene.in_prep,
            "seated": sum(map(bool, self.seats.values())),
            "log": () if sight.scene.in_prep else self.reads.lines(log),
            "proposals": [it for it in self.proposals if not it.refusal],
            "pause_asked": table.pause_asked,
            "is_archived": bool(table.campaign.archived_at),
            "undo": undo,
            "redo": redo,
        }
        return render_to_string("encounters/table/gm_board.html", context)
