"""The prompt is the whole truth about what can be played, and turns are announced."""

import json
from itertools import pairwise

from games.kit.match import GameFault, Match, as_json, require
from games.position import IllegalActionError, read_move


def turns_are_announced(match: Match) -> None:
    for before, after in pairwise(match.live):
        with match.at(after.ply):
            told = [event.public for event in after.events]
            begun = [event["seat"] for event in told if event["type"] == "turn_changed"]
            require(
                after.turn == [before.turn, *begun][-1],
                f"Seat {after.turn} is on turn, and no `turn_changed` event says so.",
            )


def prompted_actions_are_accepted(match: Match) -> None:
    """As a client sends them back."""
    for position in match.live:
        with match.at(position.ply):
            for seat in match.seats:
                for action in position.prompt(seat):
                    fields = json.loads(as_json(action))
                    try:
                        after = position.after(seat, read_move(match.game, fields))
                    except Exception as error:
                        fault = f"Seat {seat} is offered {fields}, which raises {error!r}."
                        raise GameFault(fault) from error
                    types = [event["type"] for event in after.events_for(seat)]
                    require(fields["type"] in types, f"{fields} causes no event of its own type.")


def other_actions_are_refused(match: Match) -> None:
    known = match.known_actions()
    for position in match.sample():
        with match.at(position.ply):
            for seat in match.seats:
                prompt = position.prompt(seat)
                for action in (action for action in known if action not in prompt):
                    try:
                        position.after(seat, action)
                    except IllegalActionError as refusal:
                        explained = isinstance(refusal.args[0], str) and refusal.args[0]
                        require(explained, f"{action} is refused with no explanation.")
                    else:
                        raise GameFault(f"{action} is accepted, though it was not prompted.")
