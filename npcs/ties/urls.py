"""Where the pages for ties live, under a roster."""

from django.urls import path

from campaign.on_demand import OnDemand

views = OnDemand("npcs.ties.views")

urlpatterns = [
    path("of/<slug:end_key>/", views.add, name="add_tie"),
    path("of/<slug:end_key>/<slug:tie_key>/", views.edit, name="edit_tie"),
    path("of/<slug:end_key>/<slug:tie_key>/known/", views.mark, name="mark_tie"),
    path("of/<slug:end_key>/<slug:tie_key>/remove/", views.remove, name="remove_tie"),
    path("restore/<slug:tie_key>/", views.restore, name="restore_tie"),
]
