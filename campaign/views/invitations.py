"""Following an invitation link, and withdrawing one."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.access import signed_in_gm
from campaign.forms.accounts import AccountForm, NewPasswordForm
from campaign.models import Invitation, User
from campaign.passwords import save_password
from campaign.views.signing_in import sign_in_as


@sensitive_post_parameters()
@transaction.atomic
def accept(request: HttpRequest, token: str) -> HttpResponse:
    invitation = Invitation.objects.pending().filter(token=token).first()
    if invitation is None:
        return render(request, "campaign/invitation_gone.html", status=404)
    if invitation.account:
        return _choose_password(request, invitation, invitation.account)
    if request.user.is_authenticated:
        return _accept_as(request, invitation, signed_in_gm(request))
    form = AccountForm(request.POST or None) if invitation.makes_an_account else None
    if form is None or not form.is_valid():
        return _page(request, invitation, form=form)
    _use_up(invitation)
    gm = form.save()
    sign_in_as(request, gm)
    return _welcome(invitation, gm)


def _accept_as(request: HttpRequest, invitation: Invitation, gm: User) -> HttpResponse:
    """A GM who has no use for the link leaves it whole for the one it was meant for."""
    is_of_use = invitation.campaign is not None and not invitation.campaign.gms.contains(gm)
    if not (is_of_use and request.method == "POST"):
        return _page(request, invitation, is_of_use=is_of_use)
    _use_up(invitation)
    return _welcome(invitation, gm)


def _choose_password(request: HttpRequest, invitation: Invitation, gm: User) -> HttpResponse:
    form = NewPasswordForm(gm, request.POST or None)
    if not form.is_valid():
        return _page(request, invitation, form=form)
    _use_up(invitation)
    save_password(form.save(commit=False))
    sign_in_as(request, gm)
    return redirect("/")


def _use_up(invitation: Invitation) -> None:
    """Of two people who follow one link at once, only one deletes it."""
    deleted, _ = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise Http404


def _welcome(invitation: Invitation, gm: User) -> HttpResponse:
    if invitation.campaign:
        invitation.campaign.gms.add(gm)
    return redirect(invitation.campaign or "/")


def _page(request: HttpRequest, invitation: Invitation, **context: object) -> HttpResponse:
    return render(request, "campaign/invitation.html", {"invitation": invitation, **context})


@require_POST
def withdraw(request: HttpRequest, invitation_key: str) -> HttpResponse:
    gm = signed_in_gm(request)
    theirs = Invitation.objects.filter(Q(sender=gm) | Q(campaign__gms=gm)).distinct()
    invitation = get_object_or_404(theirs, key=invitation_key)
    invitation.delete()
    messages.success(request, "That link no longer works.")
    if invitation.campaign:
        return redirect("campaign:gms", invitation.campaign.key)
    return redirect("campaign:accounts")
