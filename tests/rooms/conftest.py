import copy

import pytest

from games import catalog
from tests.rooms.play.brittle import Brittle


@pytest.fixture
def plug_in():
    """Adds `brittle` to the site. Call it to take the game away again."""
    tables = [catalog.GAMES, catalog._VERSIONS, catalog._LATEST]
    before = [copy.copy(table) for table in tables]
    catalog.register(Brittle())

    def remove():
        for table, old in zip(tables, before, strict=True):
            for key in table.keys() - old.keys():
                del table[key]

    yield remove
    remove()
