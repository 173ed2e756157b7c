"""Where the pages of the archives app live. GMs and players share the reading pages."""

from django.urls import URLPattern, URLResolver, include, path

from archives.views import readers
from campaign.on_demand import OnDemand

notebook = OnDemand("archives.notebook.views")
tonight = OnDemand("archives.tonight.views")
archiving = OnDemand("archives.views.archiving")
keepsakes = OnDemand("archives.views.keepsakes")
memories = OnDemand("archives.views.memories")
people = OnDemand("archives.views.people")
reading = OnDemand("archives.views.reading")
recaps = OnDemand("archives.views.recaps")
search = OnDemand("archives.views.search")


def reading_pages(access: readers.HistoryAccess) -> list[URLPattern]:
    view_kwargs = {"access": access}
    return [
        path("chronicle/", reading.timeline, view_kwargs, name="chronicle"),
        path("chronicle/nights/<slug:night_key>/", reading.night, view_kwargs, name="night"),
        path("chronicle/scenes/<slug:entry_key>/", reading.story, view_kwargs, name="story"),
        path("search/", search.search, view_kwargs, name="search"),
    ]


notebook_pages = [
    path("people/", notebook.index, name="people"),
    path("people/<slug:portrait_key>/", notebook.portrait, name="face"),
    path("people/page/<slug:handle>/", notebook.subject, name="page"),
    path("people/page/<slug:handle>/<slug:note_key>/", notebook.edit_note, name="note"),
]

one_night = [
    path("recap/", recaps.edit, {"for_players": False}, name="recap"),
    path("players-recap/", recaps.edit, {"for_players": True}, name="players_recap"),
]

one_memory = [
    path("", memories.edit, name="memory"),
    path("tick/", memories.tick, name="tick"),
    path("strike-out/", memories.strike_out, name="strike_out"),
    path("restore/", memories.restore, name="restore_memory"),
]

one_campaign: list[URLPattern | URLResolver] = [
    *reading_pages(readers.as_gm),
    path("chronicle/nights/<slug:night_key>/", include(one_night)),
    path("enter/", tonight.enter, name="enter"),
    path("tonight/", tonight.page, name="tonight"),
    path("tonight/away/", tonight.page, {"template": "away.html"}, name="away"),
    path("tonight/promises/", tonight.promises, name="promises"),
    path("tonight/web/", tonight.web, name="web"),
    path("tonight/told/", notebook.notes_and_rumours, name="told"),
    path("chronicle/star/", reading.star, name="star"),
    path("chronicle/people/<slug:npc_key>/", people.npc_history, name="appearances"),
    path("chronicle/people/<slug:npc_key>/fate/", people.change_fate, name="fate"),
    path("chronicle/people/<slug:npc_key>/memories/", memories.index, name="memories"),
    path("chronicle/people/<slug:npc_key>/memories/<slug:memory_key>/", include(one_memory)),
    path("chronicle/links/<slug:target_key>/", people.linked_from, name="linked_from"),
    path("keepsake/<slug:edition>/<slug:form>/", keepsakes.download, name="keepsake"),
    path("archive/", archiving.archive, name="archive"),
    path("reopen/", archiving.reopen, name="reopen"),
]

app_name = "archives"
urlpatterns = [
    path("c/<slug:key>/", include(one_campaign)),
    path(
        "play/<slug:key>/",
        include(([*reading_pages(readers.as_player), *notebook_pages], "players")),
    ),
    path("", include("archives.backups.urls")),
    path("", include("archives.portable.urls")),
]
