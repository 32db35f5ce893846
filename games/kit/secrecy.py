"""Nobody learns what they may not see."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from games.interface import Action, Audience, Json, Viewer
from games.kit.match import Match, as_json, require
from games.position import IllegalActionError, Position

Disguise = Callable[[Any, Viewer, Random], None]

TWINS = 12  # other deals, per match


def the_seed_is_never_told(match: Match) -> None:
    for position in match.sample():
        with match.at(position.ply):
            for viewer in _onlookers(match):
                told = as_json(_told(position, viewer))
                require(match.seed.hex() not in told, f"The seed is sent to {viewer}.")


def nothing_says_more_than_the_view(match: Match) -> None:
    """Plays the same log on other deals, for as long as some seat cannot tell them apart.

    Then neither its prompt, nor a refusal, nor a second tab as a spectator may tell it either.
    """
    chance, known = Random(match.seed), match.known_actions()
    for _ in range(TWINS):
        twin = Position.deal(match.game, chance.randbytes(32), match.setup)
        unaware = list(match.seats)
        for position, entry in zip(match.live, match.log, strict=True):
            unaware = [seat for seat in unaware if _told(position, seat) == _told(twin, seat)]
            if not unaware:
                break
            with match.at(position.ply):
                seat = chance.choice(unaware)
                _compare_offers(position, twin, seat, known)
                same = _told(position, Audience.SPECTATOR) == _told(twin, Audience.SPECTATOR)
                require(same, f"A spectator is told what seat {seat} is not.")
            try:
                twin = twin.after(*entry)
            except IllegalActionError:
                break


def secrets_change_nothing(match: Match, disguise: Disguise) -> None:
    chance, known = Random(match.seed), match.known_actions()
    for position in match.sample():
        with match.at(position.ply):
            for viewer in _onlookers(match):
                twin = replace(position, state=match.game.copy(position.state))
                disguise(twin.state, viewer, chance)
                same = position.view(viewer) == twin.view(viewer)
                require(same, f"The view for {viewer} gives a secret away.")
                if isinstance(viewer, int):
                    _compare_offers(position, twin, viewer, known)


def _onlookers(match: Match) -> list[Viewer]:
    return [*match.seats, Audience.SPECTATOR]


def _told(position: Position, viewer: Viewer) -> tuple[Json, list[Json], int | None]:
    return position.view(viewer), position.events_for(viewer), position.turn


def _compare_offers(one: Position, other: Position, seat: int, known: Sequence[Action]) -> None:
    prompt = list(one.prompt(seat))
    require(prompt == list(other.prompt(seat)), f"Seat {seat}'s prompt gives a secret away.")
    for action in (action for action in known if action not in prompt):
        reasons = {each.game.why_not(each.state, seat, action) for each in (one, other)}
        require(len(reasons) == 1, f"Refusing {action} gives a secret away: {sorted(reasons)}.")
