"""Where the pages of the npcs app live."""

from django.urls import URLPattern

app_name = "npcs"

urlpatterns: list[URLPattern] = []
