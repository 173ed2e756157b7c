"""What every test shares."""

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.cast", "tests.serving"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

WHOLE_EVENINGS = ("bx", "demiurge", "evening", "osrplus", "qstar", "two_nights", "twod20")
SLOW = (
    *(f"tests/browser/test_{it}.py" for it in (*WHOLE_EVENINGS, "live_prompts")),
    *("tests/browser/hosting/", "tests/archives/backups/test_compacting.py"),
    "tests/archives/test_data_folder.py",
)


def repeats_another_system(item):
    """bin/test takes only some systems through the longest walks, and .ci/run the others."""
    given = getattr(item, "callspec", None) and item.callspec.params
    system = given and given.get("system", given.get("key"))
    if item.nodeid.startswith("tests/browser/"):
        return system in ("2d20", "qstar", "bx", "cairn", "forged", "fate")
    is_long = item.nodeid.startswith(("tests/everywhere/", "tests/rulebook/demiurge/"))
    return (is_long or item.get_closest_marker("database")) and system in (
        "cairn",
        "forged",
        "fate",
    )


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Browser tests go last: Playwright leaves an event loop running in the main thread."""
    for item in items:
        if item.nodeid.startswith("tests/browser/"):
            item.add_marker("browser")
        if "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker("database")
        if repeats_another_system(item) or item.nodeid.startswith(SLOW):
            item.add_marker("slow")
    yield
    items.sort(key=lambda item: item.get_closest_marker("browser") is not None)
