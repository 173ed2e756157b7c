"""Export and import. Only a path that ends in /import/ may carry a large body."""

from django.urls import path

from campaign.on_demand import OnDemand

views = OnDemand("archives.portable.views")

urlpatterns = [
    path("c/<slug:key>/export/", views.export_page, name="export"),
    path("c/<slug:key>/export/archive/", views.download, name="download"),
    path("campaigns/import/", views.import_page, name="import"),
]
