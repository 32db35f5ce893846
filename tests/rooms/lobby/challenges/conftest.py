import pytest


@pytest.fixture
def ana(site):
    return site.player("ana")


@pytest.fixture
def ben(site, ana):
    return site.player("ben")


@pytest.fixture
def cy(site, ben):
    return site.player("cyril")
