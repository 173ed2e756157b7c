"""One tier's section of the admin: its list, and the pages that add, change and show."""

from copy import copy
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaign.access import signed_in_gm
from campaign.systems import names_for, own_game
from npcs.bestiary import actions, columns, finding
from npcs.bestiary.finding import Templates, within_reach
from npcs.bestiary.forms import TemplateForm
from npcs.models import Template
from npcs.sheets.review import Review
from rulebook.core.state.profile import TIERS, Tier


def section_url(tier: str, page: str = "changelist", **query: str) -> str:
    return reverse(f"bestiary:npcs_{tier}template_{page}", query=query)


class SectionAdmin(admin.ModelAdmin[Template]):
    tier: Tier

    list_display = (columns.who, columns.summary, columns.story_tags, columns.rules, columns.whose)
    list_display_links = None
    list_filter = finding.FILTERS
    list_per_page = 50
    paginator = finding.NearestPage
    show_full_result_count = False

    def __init__(self, model: type[Template], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        moves = [actions.move_to(tier) for tier in TIERS if tier != self.tier]
        self.actions = [actions.add_to_roster, actions.duplicate, *moves, actions.delete]

    def get_urls(self) -> list[URLPattern]:
        """No history, and no page that takes a primary key. Deleting is an action."""
        guard, name = self.admin_site.admin_view, f"npcs_{self.tier}template"
        return [
            path("", guard(self.changelist_view), name=f"{name}_changelist"),
            path("add/", guard(self.add_view), name=f"{name}_add"),
            path("<slug:object_id>/", guard(self.change_view), name=f"{name}_change"),
        ]

    def has_view_permission(self, request: HttpRequest, obj: Template | None = None) -> bool:
        return True

    # The list

    def get_queryset(self, request: HttpRequest) -> Templates:
        return within_reach(request).filter(tier=self.tier)

    def get_ordering(self, request: HttpRequest) -> Any:
        return finding.OWN_FIRST

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[finding.SectionList]:
        return finding.SectionList

    def get_search_results(
        self, request: HttpRequest, queryset: Any, search_term: str
    ) -> tuple[Templates, bool]:
        return queryset.matching(search_term), False

    @admin.display(description="")
    def action_checkbox(self, template: Template) -> SafeString:
        classes = "action-select own" if template.is_own else "action-select"
        box = forms.CheckboxInput({"class": classes}, check_test=lambda _: False)
        return format_html(
            '<label>{}<span class="visually-hidden">Tick {}</span></label>',
            box.render(ACTION_CHECKBOX_NAME, template.key),
            template,
        )

    def response_action(
        self, request: HttpRequest, queryset: Templates, action_location: Any = None
    ) -> Any:
        """As the admin's own, but the ticks are keys."""
        action = self.get_actions(request).get(request.POST.get("action", ""))
        if not request.POST.get("select_across"):
            ticked = " ".join(request.POST.getlist(ACTION_CHECKBOX_NAME)).split()
            queryset = queryset.filter(key__in=filter(str.isalnum, ticked))
        if not (action and queryset.exists()):
            messages.warning(request, "Nothing was done: what you ticked is no longer here.")
            return None
        return action.func(self, request, queryset) or redirect(request.get_full_path())

    # One template

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """The system comes first, since it decides the sheet's fields."""
        gm = signed_in_gm(request)
        if (key := request.GET.get("system", "")) not in (names := names_for(gm)):
            return self._page(request, "admin/choose_system.html", systems=names)
        template = Template(owner=gm, system=key, game=own_game(gm, key), tier=self.tier)
        template.level = template.rules.levels.tiers[self.tier].start
        return self._edit(request, template)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Any section opens any key, so that a link or an open editor outlives a move."""
        templates = within_reach(request).filter(key=object_id)
        if request.method == "POST":
            with transaction.atomic():
                mine = templates.filter(owner=signed_in_gm(request)).select_for_update(of=["self"])
                template = mine.first()
                return self._edit(request, template) if template else self._gone(request)
        template = get_object_or_404(templates)
        if template.tier != self.tier:
            return redirect(template)
        if template.is_own:
            return self._edit(request, template)
        review = Review(template.rules, template.profile)
        return self._page(request, "admin/view.html", template=template, review=review)

    def _edit(self, request: HttpRequest, template: Template) -> HttpResponse:
        # The form writes into its instance, and the page still shows what is stored.
        stored = copy(template) if template.pk else None
        if request.method != "POST":
            form = TemplateForm(instance=template, initial={} if stored else {"has_sheet": True})
        elif (form := TemplateForm(request.POST, request.FILES, instance=template)).is_valid():
            if not stored:
                return self._saved(request, form.save())
            if form.merge():
                return self._saved(request, form.saved)
        return self._page(request, "admin/change_form.html", form=form, template=stored)

    def _gone(self, request: HttpRequest) -> HttpResponse:
        """Deleted in another tab. The answer holds only what was typed, to save as a new one."""
        gm, system = signed_in_gm(request), request.POST.get("system", "")
        if system not in names_for(gm):
            raise Http404
        blank = Template(system=system, game=own_game(gm, system))
        form = TemplateForm(request.POST, instance=blank)
        again = section_url(self.tier, "add", system=system)
        response = self._page(request, "admin/change_form.html", form=form, add_again=again)
        response.status_code = 404
        return response

    def _saved(self, request: HttpRequest, template: Template) -> HttpResponse:
        messages.success(request, f"Saved {template}.")
        if "_addanother" in request.POST:
            return redirect(section_url(template.tier, "add", system=template.system))
        return redirect(section_url(template.tier))

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= {"opts": self.opts, "section_url": section_url(self.tier)}
        if template := context.get("template"):
            context["campaigns"] = actions.rosters(request, template.system)
        return TemplateResponse(request, name, self.admin_site.each_context(request) | context)
