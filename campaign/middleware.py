"""What every ordinary form gets: it counts once, and its draft is dropped when it is saved."""

import json
import time
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from campaign.models import Submission
from campaign.models.submission import REMEMBERED_FOR
from campaign.pages import is_htmx

type GetResponse = Callable[[HttpRequest], HttpResponseBase]

PATIENCE_SECONDS, POLL_SECONDS = 60, 0.05
UNFINISHED = "That was sent already, and has not finished. Go back and reload to see if it did."


def submit_once(get_response: GetResponse) -> GetResponse:
    """A form that is sent again gets the redirect and the cookies that answered it the first time.

    Django masks the CSRF token afresh for each page, and `static/submitting.js` marks each return
    to one, so two requests are alike only if they come from one look at one page. An answer that
    is no redirect, such as a download or a form with faults, changed nothing and is not kept.

    This goes outside the middleware that sets cookies, and so before the CSRF check, which a
    second sign-in would fail: the first one changed the token.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not _is_form(request):
            return get_response(request)
        Submission.objects.filter(created_at__lt=timezone.now() - REMEMBERED_FOR).delete()
        digest, deadline = _digest(request), time.monotonic() + PATIENCE_SECONDS
        while True:
            submission, is_first = Submission.objects.get_or_create(digest=digest)
            if is_first:
                return _record(submission, get_response(request))
            if submission.location:
                return _replay(submission)
            if time.monotonic() > deadline:
                return HttpResponse(UNFINISHED, "text/plain; charset=utf-8", HTTPStatus.CONFLICT)
            time.sleep(POLL_SECONDS)

    return middleware


def report_saved_draft(get_response: GetResponse) -> GetResponse:
    """Only the server knows that a form was saved, so a cookie tells `static/drafts.js`."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if isinstance(response, HttpResponseRedirect) and _is_form(request):
            draft = request.POST.get("_draft", "")
            if draft.isascii() and draft.isalnum() and request.user.is_authenticated:
                secure = settings.SESSION_COOKIE_SECURE
                response.set_cookie("retinue_saved", draft[:64], secure=secure, samesite="Lax")
        return response

    return middleware


def _is_form(request: HttpRequest) -> bool:
    is_post = request.method == "POST" and not is_htmx(request)
    return is_post and "csrfmiddlewaretoken" in request.POST


def _digest(request: HttpRequest) -> str:
    """Keyed, since a form may hold a password."""
    files = [(it.name, it.size) for _, uploads in request.FILES.lists() for it in uploads]
    sent = json.dumps([request.get_full_path(), list(request.POST.lists()), files])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


def _record(submission: Submission, response: HttpResponseBase) -> HttpResponseBase:
    if isinstance(response, HttpResponseRedirect):
        submission.location = response.url
        submission.cookies = [cookie.OutputString() for cookie in response.cookies.values()]
        submission.save()
    else:
        submission.delete()
    return response


def _replay(submission: Submission) -> HttpResponseBase:
    response = HttpResponseRedirect(submission.location)
    for cookie in submission.cookies:
        response.cookies.load(cookie)
    return response
