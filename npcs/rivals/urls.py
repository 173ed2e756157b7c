"""Where the rival party page lives."""

from django.urls import path

from campaign.on_demand import OnDemand

views = OnDemand("npcs.rivals.views")

urlpatterns = [
    path("c/<slug:key>/rivals/", views.show, name="rivals"),
    path("c/<slug:key>/rivals/save/", views.save, name="save_rivals"),
]
