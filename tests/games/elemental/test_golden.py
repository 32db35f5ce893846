"""A stored match. If this fails, stored matches no longer replay: add a rules version instead."""

import json
from pathlib import Path

from games.catalog import rules
from games.interface import Audience, Result
from games.position import Position, read_logged
from games.shuffle import commitment

HEAD, *ENTRIES, END = map(
    json.loads, Path(__file__).with_name("golden.ndjson").read_text().splitlines()
)


def test_a_stored_match_replays_event_for_event():
    game, seed = rules(HEAD["game"], HEAD["rules_version"]), bytes.fromhex(HEAD["seed"])
    position = Position.deal(game, seed, HEAD["setup"])
    assert commitment(seed) == HEAD["commitment"]
    assert position.view(Audience.ALL_SEEING) == HEAD["view"]
    for entry in ENTRIES:
        position = position.after(entry["seat"], read_logged(game, json.dumps(entry["action"])))
        assert position.events_for(Audience.ALL_SEEING) == entry["events"], position.ply
    assert position.view(Audience.ALL_SEEING) == END["view"]
    assert position.result == Result(tuple(END["winners"]), END["reason"])
