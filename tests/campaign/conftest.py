import pytest

from campaign.waking import generation


@pytest.fixture
def wakes(campaign, django_capture_on_commit_callbacks):
    """Does something, and says whether it woke the campaign's streams."""

    def wakes(act):
        before = generation(campaign.pk)
        with django_capture_on_commit_callbacks(execute=True):
            act()
        return generation(campaign.pk) != before

    return wakes
