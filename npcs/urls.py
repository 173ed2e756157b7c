"""Where the pages of the npcs app live."""

from django.urls import include, path

from npcs.sheets.views import preview

app_name = "npcs"

urlpatterns = [
    path("sheets/<slug:system>/preview/", preview, name="preview"),
    path("", include("npcs.views.urls")),
    path("", include("npcs.importing.urls")),
    path("", include("npcs.random_tables.urls")),
    path("", include("npcs.rivals.urls")),
    path("", include("npcs.generating.urls")),
]
