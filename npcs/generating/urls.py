"""Where the generators live."""

from django.urls import path

from npcs.generating.new_npc import new_npc
from npcs.generating.new_sheet import new_sheet
from npcs.generating.recasting import recast_into

urlpatterns = [
    path("c/<slug:key>/roster/new-npc/", new_npc, name="generate"),
    path("c/<slug:key>/roster/recast/", recast_into, name="recast"),
    path("c/<slug:key>/roster/npcs/<slug:npc_key>/roll-a-sheet/", new_sheet, name="roll_sheet"),
]
