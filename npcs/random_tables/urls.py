"""Where the pages of random tables live. Most have one name for a campaign and for a library."""

from django.urls import include, path

from campaign.on_demand import OnDemand

views = OnDemand("npcs.random_tables.views")

either = [
    path("", views.index, name="random_tables"),
    path("add/", views.add, name="add_random_tables"),
    path("empty-bin/", views.empty_bin, name="empty_random_tables_bin"),
    path("<slug:table_key>/", views.edit, name="random_table"),
    path("<slug:table_key>/file/", views.export, name="export_random_table"),
    path("<slug:table_key>/bin/", views.move_to_bin, name="bin_random_table"),
    path("<slug:table_key>/restore/", views.restore, name="restore_random_table"),
]

in_a_campaign = [
    path("library/", views.from_library, name="random_tables_from_library"),
    path("<slug:table_key>/keep/", views.to_library, name="random_table_to_library"),
]

urlpatterns = [
    path("random-tables/", include(either)),
    path("c/<slug:key>/random-tables/", include([*in_a_campaign, *either])),
]
