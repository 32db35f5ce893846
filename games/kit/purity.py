"""A match is its seed and its log, and nothing else."""

import json
from copy import deepcopy

from games.kit.match import Match, as_json, require
from games.position import Position, read_logged


def the_log_replays(match: Match) -> None:
    with match.at(0):
        position = Position.deal(match.game, match.seed, match.setup)
        require(deepcopy(position.state) == position.state, "States must compare with `==`.")
        require(position == match.positions[0], "The same seed now gives another deal.")
    for ply, (seat, action) in enumerate(match.log, 1):
        with match.at(ply):
            position = position.after(seat, read_logged(match.game, as_json(action)))
            require(position == match.positions[ply], "The same log now gives another position.")


def entries_change_only_a_copy(match: Match) -> None:
    position = Position.deal(match.game, match.seed, match.setup)
    for seat, action in match.log:
        with match.at(position.ply + 1):
            before = deepcopy(position.state)
            following = position.after(seat, action)
            require(position.state == before, "`copy` shares something that the entry changed.")
            position = following


def what_is_told_is_fresh_json(match: Match) -> None:
    for position in match.positions:
        with match.at(position.ply):
            for viewer in match.viewers:
                told = [position.view(viewer), position.events_for(viewer)]
                plain = json.loads(json.dumps(told, default=repr))
                require(plain == told, f"What {viewer} is told is not plain JSON: {told}.")
    for position in match.sample():
        with match.at(position.ply):
            state = deepcopy(position.state)
            for viewer in match.viewers:
                view = deepcopy(position.view(viewer))
                _empty_out(position.view(viewer))
                same = (position.state, position.view(viewer)) == (state, view)
                require(same, "A view shares a list or a dict with the state, or another view.")


def _empty_out(value: object) -> None:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _empty_out(item)
        value.clear()
