"""Stored matches with all twelve skills. If a change of rules fails this, add a rules version."""

from pathlib import Path

import pytest

from games.heroes.game import Heroes
from games.version_1 import versions_of
from tests.games.golden import assert_replays
from tests.games.heroes.fifth import TIDECALLER


@pytest.mark.parametrize("name", ["scholar_pyromancer", "druid_shaman"])
@pytest.mark.parametrize("version", ["", "version_10_"])
def test_a_stored_match_replays_event_for_event(version, name):
    assert_replays(Path(__file__).with_name(f"{version}{name}.ndjson"))


@pytest.mark.parametrize(("number", "numbers"), [(Heroes.rules_version + 1, [2, 11]), (2, [2])])
def test_a_plug_in_of_the_first_release_keeps_its_stored_matches(number, numbers, monkeypatch):
    class FiveHeroes(Heroes):
        rules_version = number
        roster = (*Heroes.roster, TIDECALLER)

    versions = versions_of(FiveHeroes())
    assert [game.rules_version for game in versions] == numbers
    assert versions[0].roster[-1] is TIDECALLER
    monkeypatch.setattr("tests.games.golden.rules", lambda name, version: versions[0])
    for name in ("scholar_pyromancer", "druid_shaman"):
        assert_replays(Path(__file__).with_name(f"{name}.ndjson"))
