import pytest

from tests.support.tournaments import Cup


@pytest.fixture
def organiser(site):
    return site.player("Olga")


@pytest.fixture
def cup_of(site, organiser):
    """Makes a tournament of so many guests."""
    return lambda count, **settings: Cup(
        organiser, [site.player() for _ in range(count)], **settings
    )
