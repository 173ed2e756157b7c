"""A new campaign's first scene: one form, played as the moves that a GM would make."""

from django import forms
from django.db import transaction
from django.http import QueryDict
from pydantic import ValidationError

from campaign.locking import lock_campaign
from campaign.models import Campaign
from encounters import running
from encounters.models import Entry, Table
from encounters.moves import CommandRequest, submit
from rulebook.core import limits
from rulebook.core.commands.adding import Add
from rulebook.core.commands.mode import SetFight
from rulebook.core.engine.move import GM
from rulebook.core.refusals import Refusal

EXAMPLES = {"fantasy": ("a ferryman", "3 bandits")}
OTHER_EXAMPLES = ("a courier", "3 guards")


def is_new(campaign: Campaign) -> bool:
    """Nothing has been prepared or played."""
    played = Entry.objects.filter(table__campaign=campaign, table__kind=Table.Kind.LIVE)
    return not (campaign.encounters.kept().exists() or played.exists())


class FirstSceneForm(forms.Form):
    first = forms.CharField(
        label="Who does the party meet?", max_length=limits.NAME, required=False
    )
    second = forms.CharField(
        label="And who else?",
        max_length=limits.NAME,
        required=False,
        help_text="Type any name, or leave a box empty to have someone rolled for you.",
    )
    name = forms.CharField(
        label="What is the scene called?", max_length=limits.NAME, initial="The first scene"
    )

    def __init__(self, data: QueryDict | None, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign
        examples = EXAMPLES.get(campaign.rules.genre, OTHER_EXAMPLES)
        for field, example in zip(("first", "second"), examples, strict=True):
            hints = {"placeholder": f"Such as “{example}”", "autocomplete": "off"}
            self.fields[field].widget.attrs |= hints
        self.fields["first"].widget.attrs["autofocus"] = True

    @transaction.atomic
    def start(self, *, as_fight: bool) -> bool:
        """All of it or nothing. If it is refused, the form has the reasons."""
        lock_campaign(self.campaign.pk)
        if not is_new(self.campaign):
            self.add_error(None, "This campaign has a scene already. Add people at the table.")
            return False
        running.improvise(self.campaign, self.cleaned_data["name"])
        table = Table.objects.live(self.campaign)
        if as_fight:
            submit(table, GM, CommandRequest(SetFight()))
        for field in ("first", "second"):
            self._add(table, field, as_foe=as_fight)
        if self.errors:
            transaction.set_rollback(True)
        return not self.errors

    def _add(self, table: Table, field: str, *, as_foe: bool) -> None:
        text = self.cleaned_data[field]
        try:
            add = Add(text=text, make="" if text else "person", side="foe" if as_foe else None)
            submit(table, GM, CommandRequest(add))
        except ValidationError:
            self.add_error(field, "Type a name in ordinary letters.")
        except Refusal as refusal:
            self.add_error(field, str(refusal))
