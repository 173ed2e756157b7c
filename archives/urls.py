"""Where the pages of the archives app live."""

from django.urls import include, path

app_name = "archives"

urlpatterns = [
    path("", include("archives.backups.urls")),
]
