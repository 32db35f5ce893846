"""A stored match, kept as lines of JSON: its head, one line for each entry, and its end."""

import json

from games.catalog import rules
from games.interface import Audience, Result
from games.position import Position, read_logged
from games.shuffle import commitment


def assert_replays(path):
    head, *entries, end = map(json.loads, path.read_text().splitlines())
    game, seed = rules(head["game"], head["rules_version"]), bytes.fromhex(head["seed"])
    position = Position.deal(game, seed, head["setup"])
    assert commitment(seed) == head["commitment"]
    assert position.view(Audience.ALL_SEEING) == head["view"]
    for entry in entries:
        position = position.after(entry["seat"], read_logged(game, json.dumps(entry["action"])))
        assert position.events_for(Audience.ALL_SEEING) == entry["events"], position.ply
    assert position.view(Audience.ALL_SEEING) == end["view"]
    assert position.result == Result(tuple(end["winners"]), end["reason"])
    return position
