import pytest

from tests.support.slow import start_slow


@pytest.fixture
def match(site, pair):
    return start_slow(site, *pair)
