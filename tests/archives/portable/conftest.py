"""One well-played campaign, made once and kept as an archive."""

import pytest
from django.db import transaction

from rulebook.registry import SYSTEMS
from tests.archives.played import played
from tests.archives.portable.parcels import Parcel, exported, imported
from tests.factories import UserFactory

made = {}


@pytest.fixture
def archive(db):
    if not made:
        with transaction.atomic():
            made["archive"] = exported(played(UserFactory(), SYSTEMS["osrplus"], moves=1))
            transaction.set_rollback(True)
    return made["archive"]


@pytest.fixture
def parcel(archive):
    return Parcel(archive)


@pytest.fixture
def road(archive, gm):
    return imported(archive, gm)
