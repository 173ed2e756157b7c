"""The "Rival party" page."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaign.access import gm_campaign
from npcs.rivals.enlisting import enlist, enlisted, members_in
from npcs.rivals.forms import BandForm
from rulebook.bx.system import BX
from rulebook.core.refusals import Refusal


@require_safe
def show(request: HttpRequest, key: str) -> HttpResponse:
    """A new band goes to the address of its seed, so that Back and Reload find it again."""
    campaign = gm_campaign(request, key)
    asked = {"kind": "basic", **request.GET.dict()}
    if asked.pop("reroll", None) is not None:
        asked.pop("seed", None)
    form = BandForm(asked)
    context: dict[str, object] = {"campaign": campaign, "form": form, "bx": BX}
    if form.is_valid():
        band = form.band()
        if form.cleaned_data["seed"] is None:
            return redirect(reverse("npcs:rivals", args=[key], query=asked | {"seed": band.seed}))
        members = list(zip(band.members, members_in(campaign.rules, band), strict=True))
        context |= {"band": band, "members": members, "enlisted": enlisted(campaign, band)}
    return render(request, "npcs/rivals.html", context)


@require_POST
def save(request: HttpRequest, key: str) -> HttpResponse:
    try:
        group = enlist(gm_campaign(request, key), request.POST)
    except Refusal as refusal:
        return back_to_band(request, key, refusal)
    messages.success(request, f"{group} are on the roster.")
    return redirect(group)


def back_to_band(request: HttpRequest, key: str, refusal: Refusal) -> HttpResponse:
    messages.error(request, str(refusal))
    shown = {name: request.POST.get(name, "")[:100] for name in BandForm.base_fields}
    return redirect(reverse("npcs:rivals", args=[key], query=shown))
