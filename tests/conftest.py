import pytest
from django.conf import settings

from tests.support.client import start_match
from tests.support.serve import ServeProcess


@pytest.fixture
def serve(tmp_path):
    server = ServeProcess(tmp_path / "data").start()
    yield server
    server.stop()


@pytest.fixture(scope="session")
def daphne():
    from tests.support.site import DaphneThread

    return DaphneThread()


@pytest.fixture
def nodes():
    """With Redis, every test has its players on two nodes. A test may ask for two on any stack."""
    return 2 if settings.REDIS_URL else 1


@pytest.fixture
def site(daphne, nodes, transactional_db):
    from tests.support.site import Site

    running = Site(daphne, nodes)
    yield running
    running.stop()


@pytest.fixture
def pair(site):
    return site.player(), site.player()


@pytest.fixture
def playing(pair):
    """Two guests whose match has just begun. The first is on turn."""
    start_match(*pair)
    return pair
