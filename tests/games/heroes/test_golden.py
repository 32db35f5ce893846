"""Stored matches with all twelve skills. If a change of rules fails this, add a rules version."""

from pathlib import Path

import pytest

from tests.games.golden import assert_replays


@pytest.mark.parametrize("name", ["scholar_pyromancer", "druid_shaman"])
@pytest.mark.parametrize("version", ["", "version_2_"])
def test_a_stored_match_replays_event_for_event(version, name):
    assert_replays(Path(__file__).with_name(f"{version}{name}.ndjson"))
