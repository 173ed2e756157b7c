"""Where the roster's pages live."""

from django.urls import URLPattern, URLResolver, include, path

from campaign.on_demand import OnDemand

goals = OnDemand("npcs.goals.views")
links = OnDemand("npcs.links.views")
groups = OnDemand("npcs.views.groups")
npc = OnDemand("npcs.views.npc")
roster = OnDemand("npcs.views.roster")
threads = OnDemand("npcs.views.threads")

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
    path("links/", links.suggest, name="suggest_links"),
    path("goals/new/<slug:owner_key>/", goals.add, name="add_goal"),
    path("goals/<slug:goal_key>/", goals.edit, name="goal"),
    path("ties/", include("npcs.ties.urls")),
    path("npcs/<slug:npc_key>/", include(one_npc)),
]

one_thread = [
    path("", threads.show, name="thread"),
    path("edit/", threads.edit, name="edit_thread"),
    path("clues/<slug:clue_key>/", threads.edit_clue, name="clue"),
]

urlpatterns = [
    path("c/<slug:key>/threads/", threads.index, name="threads"),
    path("c/<slug:key>/threads/<slug:thread_key>/", include(one_thread)),
    path("c/<slug:key>/roster/", include(one_roster)),
]
