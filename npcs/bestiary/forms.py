"""The form for a GM's own template."""

import hashlib
import json
from typing import Any

from campaign.models import Portrait
from npcs.models import Template
from npcs.sheets import ProfileForm


def fingerprint(template: Template) -> str:
    state = [template.profile_fields(), template.shared, template.portrait_id]
    return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()


class TemplateForm(ProfileForm[Template]):
    """A save over changes that the GM has not seen is refused once, and sets `is_stale`."""

    class Meta(ProfileForm.Meta):
        model = Template
        fields = (*ProfileForm.Meta.fields, "shared")
        labels = {"shared": "Share with the other GMs on this server"}
        help_texts = {"shared": "They can read, use and copy it, all but its private notes."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["public_notes"].help_text = "Describes it in lists. Players may read these."
        self.fields["private_notes"].help_text = "Other GMs never see these, even if you share it."
        self.seen = fingerprint(self.instance)
        self.is_stale = bool(self.data and self.instance.pk) and self.data.get("seen") != self.seen

    def clean(self) -> None:
        super().clean()
        if self.is_stale:
            self.add_error(None, "Not saved yet. What you typed is still here.")

    def save(self, commit: bool = True) -> Template:
        former_portrait = self.instance.portrait_id
        template = super().save()
        if former_portrait and former_portrait != template.portrait_id:
            Portrait.objects.filter(pk=former_portrait).delete()
        return template
