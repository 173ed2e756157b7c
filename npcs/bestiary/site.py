"""The admin site: three sections, behind Retinue's own sign-in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, include, path
from django.views.decorators.cache import never_cache

from campaign.access import signed_in_gm
from campaign.portraits import portrait_response
from npcs.bestiary import bin as template_bin
from npcs.bestiary.actions import rosters
from npcs.bestiary.finding import OWN_FIRST, SystemFilter, Templates, within_reach
from npcs.bestiary.section import SectionAdmin, section_url
from npcs.models import Template
from npcs.models.template import MajorTemplate, MinorTemplate, NotableTemplate
from rulebook.core.state.profile import TIERS, Tier

PREVIEW_LENGTH = 8


@dataclass(frozen=True)
class SectionPreview:
    """One section, as the front page shows it."""

    tier: Tier
    count: int
    templates: list[Template]

    @classmethod
    def of(cls, tier: Tier, templates: Templates) -> SectionPreview:
        section = templates.filter(tier=tier).order_by(*OWN_FIRST)
        return cls(tier, section.count(), list(section[:PREVIEW_LENGTH]))

    @property
    def url(self) -> str:
        return section_url(self.tier)


class BestiarySite(admin.AdminSite):
    index_template = "admin/index.html"

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        """Any GM may come in, with no staff flag. There is no sign-in page to send others to."""

        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            signed_in_gm(request)
            return view(request, *args, **kwargs)

        return guarded if cacheable else never_cache(guarded)

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """None of the stock pages for passwords, autocompletion or looking a row up by number."""
        return [
            path("", self.admin_view(self.index), name="index"),
            path("bin/", self.admin_view(template_bin.show), name="bin"),
            path("portraits/<slug:key>/", self.admin_view(self.portrait, True), name="portrait"),
            *(
                path(f"{section.tier}/", include(section.urls))
                for section in self._registry.values()
                if isinstance(section, SectionAdmin)
            ),
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        kept = {name: text for name in ("q", "system") if (text := request.GET.get(name))}
        return {
            "search": f"?{urlencode(kept)}" if kept else "",
            "sections": [(label, section_url(tier)) for tier, label in TIERS.items()],
            "campaigns": rosters(request, kept.get("system", "")),
        }

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        """A search of all three sections, for a GM who does not know a creature's tier."""
        section = self.get_model_admin(MinorTemplate)
        system = SystemFilter(request, dict(request.GET.lists()), Template, section)
        found = system.queryset(request, within_reach(request))
        if text := request.GET.get("q"):  # Searched once, rather than twice for each section.
            matches = within_reach(request).matching(text).order_by().values_list("pk", flat=True)
            found = found.filter(pk__in=list(matches))
        context = {
            "previews": [SectionPreview.of(tier, found) for tier in TIERS],
            "filters": [system],
        }
        return TemplateResponse(request, self.index_template, self.each_context(request) | context)

    def portrait(self, request: HttpRequest, key: str) -> HttpResponse:
        template = within_reach(request).filter(portrait__key=key).first()
        if not (template and template.portrait):
            raise Http404
        return portrait_response(template.portrait)


site = BestiarySite(name="bestiary")
site.disable_action("delete_selected")
site.register(MinorTemplate, SectionAdmin, tier="minor")
site.register(NotableTemplate, SectionAdmin, tier="notable")
site.register(MajorTemplate, SectionAdmin, tier="major")
