"""The first account, and signing in and out."""

from django.contrib import auth, messages
from django.contrib.auth.views import LoginView
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaign.forms.accounts import AccountForm, SignInForm
from campaign.models import User
from campaign.setup import has_owner, setup_token

sign_in = LoginView.as_view(
    template_name="campaign/sign_in.html",
    authentication_form=SignInForm,
    extra_context={"has_owner": has_owner},
)


def sign_in_as(request: HttpRequest, user: User) -> None:
    auth.login(request, user, backend="django.contrib.auth.backends.ModelBackend")


@sensitive_post_parameters()
def set_up(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, setup_token()):
        raise Http404
    if has_owner():
        return _already_set_up(request)
    form = AccountForm(request.POST or None, instance=User(is_owner=True))
    if not form.is_valid():
        return render(request, "campaign/set_up.html", {"form": form})
    try:
        with transaction.atomic():
            owner = form.save()
    except IntegrityError:
        return _already_set_up(request)
    sign_in_as(request, owner)
    return redirect("/")


def _already_set_up(request: HttpRequest) -> HttpResponse:
    messages.info(request, "That link has been used: this server has its owner.")
    return redirect("/")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    gm = auth.get_user(request)
    auth.logout(request)
    if isinstance(gm, User):
        gm.publish_to_campaigns()
    return redirect("campaign:sign_in")
