"""The editor's live preview. It reads and stores nothing but what was typed."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from campaign.access import signed_in_gm
from npcs.models import Template
from npcs.sheets.editor import ProfileForm
from rulebook.registry import SYSTEMS


class DraftForm(ProfileForm[Template]):
    class Meta(ProfileForm.Meta):
        model = Template


@require_POST
def preview(request: HttpRequest, system: str) -> HttpResponse:
    signed_in_gm(request)
    if system not in SYSTEMS:
        raise Http404
    form = DraftForm(request.POST, instance=Template(system=system))
    return render(request, "npcs/editor.html#preview", {"review": form.review})
