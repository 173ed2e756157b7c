"""The form for a GM's own template."""

from typing import Any

from campaign.models import Portrait
from npcs.models import Template
from npcs.sheets import ProfileForm


class TemplateForm(ProfileForm[Template]):
    class Meta(ProfileForm.Meta):
        model = Template
        fields = (*ProfileForm.Meta.fields, "shared")
        labels = {"shared": "Share with the other GMs on this server"}
        help_texts = {
            "shared": "They can read, use and copy it, all but its secret and private notes."
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["public_notes"].help_text = "Describes it in lists. Players may read these."
        self.fields["secret"].help_text = "Other GMs never see this, even if you share it."
        self.fields["private_notes"].help_text = "Other GMs never see these, even if you share it."
        if self.instance.game:
            del self.fields["shared"]

    def lock(self) -> None:
        """A template is in no campaign. The view has locked its row."""

    def write(self, parts: tuple[str, ...]) -> None:
        former_portrait = self.saved.portrait_id
        super().write(parts)
        if former_portrait and former_portrait != self.saved.portrait_id:
            Portrait.objects.filter(pk=former_portrait).delete()
