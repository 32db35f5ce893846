import os

import pytest

from tests.browser.chromium import chromium, find_chromium
from tests.browser.person import LAPTOP, Person

MISSING = (
    "Browser tests need `chromium` on PATH: `sudo apt-get install chromium` on Debian, "
    "or your system's package of that name."
)


@pytest.fixture
def browser():
    if not find_chromium():
        if os.environ.get("CI"):
            pytest.fail(MISSING)
        pytest.skip(MISSING)
    with chromium() as started:
        yield started


@pytest.fixture
def person(browser, serve):
    """Makes people, each with their own cookies. An error in any of their consoles fails."""
    people = []

    def make(size=LAPTOP):
        people.append(Person.arrive(browser, serve.url, size))
        return people[-1]

    yield make
    assert [error for someone in people for error in someone.unexpected_errors()] == []
