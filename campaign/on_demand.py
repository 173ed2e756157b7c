"""Views away from the table, which would otherwise slow every start and stay in memory."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.utils.module_loading import import_string


@dataclass(frozen=True)
class OnDemand:
    """Stands for a module of views in a URLconf. The first request for one imports it."""

    module: str

    def __getattr__(self, name: str) -> Callable[..., HttpResponseBase]:
        def view(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
            response: HttpResponseBase = import_string(f"{self.module}.{name}")(
                request, **arguments
            )
            return response

        view.__module__, view.__name__, view.__qualname__ = self.module, name, name
        return view
