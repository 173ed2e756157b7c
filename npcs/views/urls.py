"""Where the roster's pages live."""

from django.urls import URLPattern, URLResolver, include, path

from npcs.links.views import suggest
from npcs.views import groups, npc, people, roster

one_npc = [
    path("", npc.show, name="npc"),
    path("edit/", npc.edit, name="edit"),
    path("standing/", npc.change_status, name="status"),
    path("attitudes/<slug:other_key>/remove/", npc.forget_attitude, name="forget_attitude"),
    path("template/", npc.save_as_template, name="save_as_template"),
    path("bin/", npc.move_to_bin, name="bin"),
    path("restore/", npc.restore, name="restore"),
]

one_group = [
    path("", groups.show, name="group"),
    path("edit/", groups.edit, name="edit_group"),
    path("known/", groups.mark, name="mark_group"),
    path("members/<slug:npc_key>/known/", groups.mark_member, name="mark_member"),
    path("members/<slug:npc_key>/remove/", groups.remove_member, name="remove_member"),
    path("disband/", groups.disband, name="disband"),
    path("restore/", groups.restore, name="restore_group"),
]

one_roster: list[URLPattern | URLResolver] = [
    path("", roster.index, name="roster"),
    path("cards/", roster.cards, name="cards"),
    path("groups/", groups.index, name="groups"),
    path("groups/<slug:group_key>/", include(one_group)),
    path("links/", suggest, name="suggest_links"),
    path("ties/", include("npcs.ties.urls")),
    path("npcs/<slug:npc_key>/", include(one_npc)),
]

urlpatterns = [
    path("c/<slug:key>/roster/", include(one_roster)),
    path("play/<slug:key>/people/", people.index, name="people"),
    path("play/<slug:key>/people/<slug:portrait_key>/", people.portrait, name="face"),
]
