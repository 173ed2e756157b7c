"""Where the pages of games live."""

from django.urls import path

from campaign.on_demand import OnDemand

views = OnDemand("games.views")

app_name = "games"
urlpatterns = [
    path("games/", views.index, name="index"),
    path("games/new/", views.new, name="new"),
    path("games/preview/", views.preview, name="preview"),
    path("games/<slug:game_key>/", views.edit, name="edit"),
    path("games/<slug:game_key>/file/", views.export, name="export"),
    path("games/<slug:game_key>/bin/", views.move_to_bin, name="bin"),
    path("games/<slug:game_key>/restore/", views.restore, name="restore"),
    path("c/<slug:key>/settings/game/", views.edit_campaigns, name="campaigns"),
    path("c/<slug:key>/settings/game/file/", views.export_campaigns, name="export_campaigns"),
    path("c/<slug:key>/settings/game/update/", views.update_campaigns, name="update_campaigns"),
]
