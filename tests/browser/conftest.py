import os

import pytest

from tests.browser.chromium import SharedChromium, find_chromium
from tests.browser.person import LAPTOP, Person

MISSING = (
    "Browser tests need `chromium-headless-shell` or `chromium` on PATH: "
    "`sudo apt-get install chromium-headless-shell` on Debian."
)


@pytest.fixture(scope="session")
def shared_chromium():
    if not find_chromium():
        if os.environ.get("CI"):
            pytest.fail(MISSING)
        pytest.skip(MISSING)
    shared = SharedChromium()
    yield shared
    shared.close()


@pytest.fixture
def browser(shared_chromium):
    with shared_chromium.borrowed() as borrowed:
        yield borrowed


def people_at(browser, url):
    """Makes people, each with their own cookies. An error in any of their consoles fails."""
    people = []

    def make(size=LAPTOP, **options):
        people.append(Person.arrive(browser, url, size, **options))
        return people[-1]

    yield make
    assert [error for someone in people for error in someone.unexpected_errors()] == []


@pytest.fixture
def person(browser, serve):
    """At a server in a process of its own, which a test can kill."""
    yield from people_at(browser, serve.url)


@pytest.fixture
def visitor(site, browser):
    """At the server in this process, whose clock a test can move. It starts much sooner."""
    yield from people_at(browser, site.url)
