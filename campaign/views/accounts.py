"""A GM's own account, and the owner's page of everyone's."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.access import signed_in_gm, signed_in_owner
from campaign.forms.accounts import ChangePasswordForm
from campaign.models import Invitation, User
from campaign.passwords import save_password
from campaign.reach import reach


@sensitive_post_parameters()
def own(request: HttpRequest) -> HttpResponse:
    gm = signed_in_gm(request)
    form = ChangePasswordForm(gm, request.POST or None)
    if not form.is_valid():
        return render(request, "campaign/account.html", {"form": form})
    save_password(form.save(commit=False))
    update_session_auth_hash(request, gm)
    messages.success(request, "Your password is changed, and your other devices are signed out.")
    return redirect("campaign:account")


def index(request: HttpRequest) -> HttpResponse:
    signed_in_owner(request)
    kept = Count("campaigns", filter=Q(campaigns__deleted_at=None))
    context = {
        "accounts": User.objects.annotate(campaign_count=kept).order_by("-is_active", "pk"),
        "invitations": Invitation.objects.pending().filter(campaign=None).select_related("account"),
        "reach": reach(request),
    }
    return render(request, "campaign/accounts.html", context)


@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    Invitation.objects.create(sender=signed_in_owner(request))
    return redirect("campaign:accounts")


@require_POST
def offer_password(request: HttpRequest, account_id: int) -> HttpResponse:
    owner = signed_in_owner(request)
    account = get_object_or_404(User, pk=account_id, is_owner=False, is_active=True)
    account.password_links.all().delete()
    Invitation.objects.create(sender=owner, account=account)
    return redirect("campaign:accounts")


@require_POST
def set_active(request: HttpRequest, account_id: int, *, active: bool) -> HttpResponse:
    signed_in_owner(request)
    account = get_object_or_404(User, pk=account_id, is_owner=False)
    account.is_active = active
    account.save(update_fields=["is_active"])
    account.password_links.all().delete()
    if active:
        messages.success(request, f"{account} can sign in again.")
    else:
        _shut_out(request, account)
    return redirect("campaign:accounts")


def _shut_out(request: HttpRequest, account: User) -> None:
    account.sign_out_everywhere()
    for campaign in account.campaigns.all():
        campaign.withdraw_links()
    messages.success(
        request,
        f"{account} can no longer sign in. Their work is kept, "
        "and the players’ links of their campaigns are replaced.",
    )
