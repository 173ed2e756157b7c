"""Tonight, the web of ties, and where a campaign opens."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from archives.tonight.sheet import Tonight, open_promises
from archives.tonight.web import web_picture
from archives.views.readers import as_gm, show
from campaign.pages import is_htmx, page_of
from encounters.loading import LoadedScene
from npcs.ties.sentences import ends
from rulebook.core.commands.goals import TimePasses

ON_TONIGHT, ON_ITS_PAGE = {"most": 7, "columns": 3}, {"most": 18, "columns": 6}
MOST_MEMBERS, PROMISES_A_PAGE = 200, 50


@require_safe
def enter(request: HttpRequest, key: str) -> HttpResponse:
    """At the table if anything is being played there."""
    table = Tonight(as_gm(request, key)).table
    is_in_play = table.encounter or not LoadedScene.of(table).is_bare
    return redirect("encounters:screen" if is_in_play else "archives:tonight", key)


@require_safe
def page(request: HttpRequest, key: str, template: str = "tonight.html") -> HttpResponse:
    history = as_gm(request, key)
    context = {"tonight": Tonight(history), "time_passes": TimePasses().encoded()}
    return show(request, history, template, **context)


@require_safe
def promises(request: HttpRequest, key: str) -> HttpResponse:
    history = as_gm(request, key)
    open_ones = page_of(request, open_promises(history.campaign), PROMISES_A_PAGE)
    return show(request, history, "promises.html", page=open_ones)


@require_safe
def web(request: HttpRequest, key: str) -> HttpResponse:
    """Around one person or group, or else tonight's cast, or else whoever was last given a tie."""
    history, asked = as_gm(request, key), request.GET.get("around", "")
    campaign = history.campaign
    centre = ends(campaign).find([asked]).get(asked) if asked.isalnum() else None
    if centre:
        members = campaign.npcs.kept().filter(groups__key=asked, groups__campaign=campaign)
        around = [asked, *members.values_list("key", flat=True)[:MOST_MEMBERS]]
    else:
        around = Tonight(history).cast
        if not campaign.ties.kept().of(*around).exists():
            around = list(campaign.ties.kept().order_by("-pk").values_list("one", flat=True)[:3])
    picture = web_picture(campaign, around, **ON_TONIGHT if is_htmx(request) else ON_ITS_PAGE)
    context = {"web": picture, "centre": centre, "groups": campaign.groups.only("key", "name")}
    return show(request, history, "web.html", "picture", **context)
