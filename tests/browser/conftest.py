import os

import pytest

from tests.browser.chromium import chromium, find_chromium
from tests.browser.person import LAPTOP, Person

MISSING = (
    "Browser tests need `chromium-headless-shell` or `chromium` on PATH: "
    "`sudo apt-get install chromium-headless-shell` on Debian."
)


@pytest.fixture
def browser():
    if not find_chromium():
        if os.environ.get("CI"):
            pytest.fail(MISSING)
        pytest.skip(MISSING)
    with chromium() as started:
        yield started


def people_at(browser, url):
    """Makes people, each with their own cookies. An error in any of their consoles fails."""
    people = []

    def make(size=LAPTOP):
        people.append(Person.arrive(browser, url, size))
        return people[-1]

    yield make
    assert [error for someone in people for error in someone.unexpected_errors()] == []


@pytest.fixture
def person(browser, serve):
    """At a server in a process of its own, which a test can kill."""
    yield from people_at(browser, serve.url)


@pytest.fixture
def visitor(site, browser):
    """At the server in this process, whose clock a test can move."""
    yield from people_at(browser, site.url)
