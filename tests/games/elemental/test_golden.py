"""A stored match. If this fails, stored matches no longer replay: add a rules version instead."""

from pathlib import Path

from tests.games.golden import assert_replays


def test_a_stored_match_replays_event_for_event():
    assert_replays(Path(__file__).with_name("golden.ndjson"))
