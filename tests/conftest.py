import multiprocessing
import os
from contextlib import ExitStack

import pytest
from django.conf import settings
from django.test import TransactionTestCase

from rooms.realtime import child_process
from tests.support.client import start_match
from tests.support.flush import empty_the_tables
from tests.support.migrated import Migrated
from tests.support.serve import ROOT, ServeProcess
from tests.support.services import fresh_database

TransactionTestCase._fixture_teardown = empty_the_tables
os.environ["PYTHONPATH"] = str(ROOT / "tests/support/startup")
# A `site` gets new child processes without their imports being repeated. `serve` spawns its own.
child_process.START_METHOD = "forkserver"
multiprocessing.set_forkserver_preload(
    ["pytest", "games.catalog", "tournaments.pairing.rounds", "tournaments.pairing.swiss"]
)


def pytest_addoption(parser):
    parser.addoption(
        "--server-only",
        action="store_true",
        help="leave out the tests that use a browser, and those to which no database matters",
    )


def pytest_collection_modifyitems(config, items):
    wanted = [item for item in items if _is_wanted(item, config)]
    config.hook.pytest_deselected(items=[item for item in items if item not in wanted])
    items[:] = wanted


def _is_wanted(item, config):
    if item.get_closest_marker("cluster"):
        return bool(settings.REDIS_URL)
    if not config.getoption("--server-only"):
        return True
    if item.get_closest_marker("any_stack"):
        return False
    fixtures = set(item.fixturenames)
    stores = fixtures & {"stack", "db", "transactional_db"} or item.get_closest_marker("django_db")
    return bool(stores) and "browser" not in fixtures


@pytest.fixture
def stack():
    """The variables that put a server on this run's stack, with an empty database."""
    if not settings.REDIS_URL:
        yield {}
        return
    with fresh_database(os.environ["TEST_DATABASE_URL"]) as url:
        yield {"DATABASE_URL": url, "REDIS_URL": settings.REDIS_URL}


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    of_the_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    with ExitStack() as kept:
        yield Migrated(of_the_run / "migrated", kept)


@pytest.fixture(scope="session")
def django_db_keepdb():
    """The database is made and removed below, so Django finds nothing to migrate."""
    return True


@pytest.fixture(scope="session")
def django_db_modify_db_settings(migrated):
    with migrated.copy() as name:
        settings.DATABASES["default"]["TEST"]["NAME"] = name
        yield


@pytest.fixture
def launch(migrated, tmp_path, stack):
    """Launches real processes of one site, without waiting for them, and stops them afterwards."""
    folder = tmp_path / "data"
    with ExitStack() as running:

        def launch_one(*flags, empty=False, **variables):
            server = ServeProcess(folder, *flags, **stack | variables)
            if not empty and not folder.exists():
                migrated.copy_to(server)
            running.callback(server.launch().stop)
            return server

        yield launch_one


@pytest.fixture
def serve(launch):
    return launch().wait_until_up()


@pytest.fixture(scope="session")
def daphne():
    from tests.support.site import DaphneThread

    return DaphneThread()


@pytest.fixture
def processes():
    """With Redis, every test has its players on two. A test may ask for two on any stack."""
    return 2 if settings.REDIS_URL else 1


@pytest.fixture
def site(daphne, processes, transactional_db):
    from tests.support.site import Site

    running = Site(daphne, processes)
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


@pytest.fixture
def mod(site):
    from tests.support.moderation import Staff

    return Staff()


@pytest.fixture(scope="session", autouse=True)
def cheap_hashing():
    """A server in a process of its own still hashes at full cost."""
    from accounts.signing_in.passwords import Argon2Hasher

    Argon2Hasher.memory_cost = 64


@pytest.fixture
def smtp(settings):
    """Ask for it before `site`, whose processes look for a mail server as they start."""
    from tests.support.mail import SITE_URL, MailServer

    server = MailServer()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    settings.CAN_SEND_MAIL, settings.SITE_URL = True, SITE_URL
    yield server
    server.stop()


@pytest.fixture
def post(smtp, site):
    from tests.support.mail import Post

    return Post(site, smtp)
