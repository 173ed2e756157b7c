import pytest

from campaign.live import generation


@pytest.fixture
def publishes(campaign, django_capture_on_commit_callbacks):
    """Does something, and says whether it published a change to the campaign's streams."""

    def publishes(act):
        before = generation(campaign.pk)
        with django_capture_on_commit_callbacks(execute=True):
            act()
        return generation(campaign.pk) != before

    return publishes
