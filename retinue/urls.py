"""The root of the URL tree. Each app owns its own paths."""

from django.urls import include, path

from npcs.bestiary.site import site as bestiary
from retinue import views

handler400 = views.bad_request
handler500 = views.server_error

urlpatterns = [
    path("healthz", views.health),
    path("bestiary/", bestiary.urls),
    path("", include("campaign.urls")),
    path("", include("npcs.urls")),
    path("", include("encounters.urls")),
    path("", include("games.urls")),
    path("", include("archives.urls")),
]
