"""Where the pages of the archives app live. Players have the reading pages, by their own door."""

from django.urls import URLPattern, URLResolver, include, path

from archives.views import keepsakes, people, readers, reading, recaps, search, shelving


def reading_pages(door: readers.Door) -> list[URLPattern]:
    way_in = {"door": door}
    return [
        path("chronicle/", reading.timeline, way_in, name="chronicle"),
        path("chronicle/nights/<slug:night_key>/", reading.night, way_in, name="night"),
        path("chronicle/scenes/<slug:entry_key>/", reading.story, way_in, name="story"),
        path("search/", search.search, way_in, name="search"),
    ]


one_night = [
    path("recap/", recaps.edit, {"for_players": False}, name="recap"),
    path("players-recap/", recaps.edit, {"for_players": True}, name="players_recap"),
]

one_campaign: list[URLPattern | URLResolver] = [
    *reading_pages(readers.as_gm),
    path("chronicle/nights/<slug:night_key>/", include(one_night)),
    path("chronicle/star/", reading.star, name="star"),
    path("chronicle/people/<slug:npc_key>/", people.history, name="appearances"),
    path("chronicle/people/<slug:npc_key>/fate/", people.change_fate, name="fate"),
    path("keepsake/<slug:edition>/<slug:form>/", keepsakes.download, name="keepsake"),
    path("archive/", shelving.archive, name="archive"),
    path("reopen/", shelving.reopen, name="reopen"),
]

app_name = "archives"
urlpatterns = [
    path("c/<slug:key>/", include(one_campaign)),
    path("play/<slug:key>/", include((reading_pages(readers.as_player), "players"))),
    path("", include("archives.backups.urls")),
    path("", include("archives.portable.urls")),
]
