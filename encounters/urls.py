"""Where the pages of the encounters app live."""

from django.urls import URLPattern

app_name = "encounters"

urlpatterns: list[URLPattern] = []
