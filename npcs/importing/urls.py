"""Where the import and export pages live: under each roster, and under the bestiary."""

from django.urls import URLPattern, include, path

from campaign.on_demand import OnDemand

views, exporting = OnDemand("npcs.importing.views"), OnDemand("npcs.exporting.views")


def pages(prefix: str) -> list[URLPattern]:
    # An address that ended in "import/" would be allowed a campaign archive's 500 MB.
    return [
        path("imports/", views.start, name=f"{prefix}import"),
        path("imports/<slug:import_key>/", views.preview, name=f"{prefix}import_preview"),
        path("imports/<slug:import_key>/undo/", views.take_back, name=f"{prefix}take_back"),
        path("export/", exporting.export, name=f"{prefix}export"),
    ]


urlpatterns = [
    path("c/<slug:key>/roster/", include(pages(""))),
    path("bestiary/", include(pages("bestiary_"))),
]
