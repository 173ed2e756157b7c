"""Encounters and tables. Every table has the same pages, under its own access function."""

from collections.abc import Callable

from django.http import HttpResponse
from django.urls import URLPattern, URLResolver, include, path

from encounters import running, viewers
from encounters.bringing import put_on_table
from encounters.views import (
    acting,
    bin,  # noqa: A004
    desk,
    elsewhere,
    encounters,
    groups,
    rulings,
    scenes,
    table,
)
from npcs.generating.new_npc import new_npc


def table_urls(
    route: str,
    name: str,
    access: viewers.TableAccess,
    page: Callable[..., HttpResponse] = table.page,
) -> URLResolver:
    """Boards link to these by relative address, so one rendering serves every prefix."""
    pages = [
        path("", page, name=name),
        path("stream/", table.stream),
        path("faces/<slug:portrait_key>/", table.portrait),
        path("give/", acting.submit),
        path("ask/", acting.open_prompt),
        path("open/", acting.menu),
        path("breather/", acting.pause),
        path("decide/", desk.decide),
        path("suggest/", desk.suggest),
        path("undo/", desk.undo),
        path("redo/", desk.redo),
        path("star/", desk.star),
    ]
    return path(route, include(pages), {"access": access})


one_encounter: list[URLPattern | URLResolver] = [
    table_urls("", "prep", viewers.in_prep, table.prep_page),
    table_urls("rehearsal/", "rehearsal", viewers.in_rehearsal),
    path("rehearse/", scenes.rehearse, name="rehearse"),
    path("start/", scenes.start, name="start"),
    path("pause/", scenes.turn, {"act": running.pause}, name="pause"),
    path("end/", scenes.turn, {"act": running.end}, name="end"),
    path("restart/", scenes.turn, {"act": running.restart}, name="restart"),
    path("rename/", encounters.rename, name="rename"),
    path("earlier/", encounters.reorder, {"earlier": True}, name="earlier"),
    path("later/", encounters.reorder, {"earlier": False}, name="later"),
    path("duplicate/", encounters.duplicate, name="duplicate"),
    path("sheet/", encounters.sheet, name="sheet"),
    path("bin/", bin.add, name="move_to_bin"),
    path("restore/", bin.restore, name="restore"),
]

one_campaign: list[URLPattern | URLResolver] = [
    table_urls("", "screen", viewers.as_gm),
    table_urls("as/<slug:character_key>/", "player_preview", viewers.previewing_as_player),
    path("as/", table.view_as_player, name="view_as_player"),
    path("scenes/", scenes.choose, name="scenes"),
    path("scenes/first/", scenes.first, name="first_scene"),
    path("scenes/improvise/", scenes.improvise, name="improvise"),
    path("scenes/end/", scenes.end_unnamed, name="end_unnamed"),
    path("scenes/night/", scenes.begin_night, name="begin_night"),
    path("move/", elsewhere.move, name="move"),
    path("move/undo/", elsewhere.undo, name="undo_move"),
    path("picture/", elsewhere.show_picture, name="show_picture"),
    path("encounters/", encounters.index, name="list"),
    path("encounters/<slug:encounter_key>/", include(one_encounter)),
    path("bring/npc/<slug:npc_key>/", groups.bring_npc, name="put_on_table"),
    path("bring/new-npc/", new_npc, {"bring": put_on_table}, name="bring_new_npc"),
    path("bring/rivals/", groups.bring_rivals, name="bring_rivals"),
    path("bring/group/<slug:group_key>/", groups.bring, name="bring_group"),
    path("bin/", bin.index, name="bin"),
    path("bin/<slug:kind>/<slug:row_key>/", bin.add_row, name="bin_row"),
    path("bin/<slug:kind>/<slug:row_key>/restore/", bin.restore_row, name="restore_row"),
    path("bin/empty/", bin.empty, name="empty_bin"),
]

app_name = "encounters"
urlpatterns = [
    table_urls("play/<slug:key>/", "tracker", viewers.as_player),
    path("c/<slug:key>/", include(one_campaign)),
    path("demo/", scenes.demo, name="demo"),
    path("rulings/", rulings.index, name="rulings"),
]
