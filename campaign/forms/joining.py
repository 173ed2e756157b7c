"""Pasting the players' link."""

import re

from django import forms

from campaign.models import Campaign


class LinkForm(forms.Form):
    link = forms.CharField(label="The link from your GM", max_length=500)

    def clean_link(self) -> str:
        """Its path alone, so that the player stays at the address that they came by."""
        tokens = re.findall(r"/join/(\w+)", self.cleaned_data["link"])
        if campaign := Campaign.objects.kept().filter(link__in=tokens).first():
            return campaign.join_path
        raise forms.ValidationError("That link opens no campaign here. Ask your GM for a new one.")
