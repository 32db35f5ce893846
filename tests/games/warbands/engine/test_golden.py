"""Stored matches. If this fails, stored matches no longer replay: add a rules version instead."""

from pathlib import Path

import pytest

from tests.games.golden import assert_replays


@pytest.mark.parametrize("name", ["golden", "golden_2"])
def test_a_stored_match_replays_event_for_event(name):
    assert_replays(Path(__file__).with_name(f"{name}.ndjson"))
