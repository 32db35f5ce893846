"""A stored hand. If this fails, stored matches no longer replay: add a rules version instead."""

from pathlib import Path

from tests.games.golden import assert_replays


def test_a_stored_hand_replays_event_for_event_and_pays_the_same():
    last = assert_replays(Path(__file__).with_name("golden.ndjson"))
    assert last.winnings() == (-1000, -500, -500, 4500, -1000, -1500)
