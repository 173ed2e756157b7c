from django.urls import URLResolver, get_resolver
from django.utils.module_loading import import_string


def views(resolver):
    for pattern in resolver.url_patterns:
        yield from views(pattern) if isinstance(pattern, URLResolver) else [pattern.callback]


def test_every_view_that_is_loaded_on_demand_exists():
    waiting = [it for it in views(get_resolver()) if "on_demand" in it.__code__.co_filename]
    assert len(waiting) > 100
    assert all(callable(import_string(f"{it.__module__}.{it.__name__}")) for it in waiting)
