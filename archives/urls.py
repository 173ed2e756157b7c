"""Where the pages of the archives app live."""

from django.urls import URLPattern

app_name = "archives"

urlpatterns: list[URLPattern] = []
