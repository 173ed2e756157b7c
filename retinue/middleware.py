"""What happens to every response on its way out."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from retinue.secret_links import SECRET_LINK


class GzipPages(GZipMiddleware):
    """Never a stream, where each compressor would hold its buffers for the whole evening."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.streaming:
            return response
        return super().process_response(request, response)


class HideSecretReferrers(MiddlewareMixin):
    """A page at a secret link does not name itself, even in requests to this site."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if SECRET_LINK.search(request.path):
            # With "no-referrer", forms would post "Origin: null" and fail the CSRF check.
            response["Referrer-Policy"] = "strict-origin"
        return response
