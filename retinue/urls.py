"""The root of the URL tree. Each app owns its own paths."""

from django.urls import include, path

urlpatterns = [
    path("", include("campaign.urls")),
    path("", include("npcs.urls")),
    path("", include("encounters.urls")),
    path("", include("archives.urls")),
]
