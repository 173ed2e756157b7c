"""Where the pages of the campaign app live."""

from django.urls import URLPattern

app_name = "campaign"

urlpatterns: list[URLPattern] = []
