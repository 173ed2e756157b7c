"""The owner's backups."""

from django.urls import path

from archives.backups import views

urlpatterns = [
    path("account/backups/", views.index, name="backups"),
    path("account/backups/new/", views.make, name="make_backup"),
    path("account/backups/kept/<str:name>/", views.fetch, name="kept_backup"),
]
