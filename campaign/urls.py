"""Accounts, campaigns, characters and seats."""

from django.urls import path

from campaign.views import portraits

app_name = "campaign"
urlpatterns = [
    path("c/<slug:key>/portraits/<slug:portrait_key>/", portraits.show, name="portrait"),
]
