"""What a game says of itself, and the setups that it accepts."""

from typing import Any

from games import declaration
from games.interface import Game
from games.kit.match import GameFault, Match

NONSENSE: tuple[object, ...] = (None, -1, "?", [], [None], {})


def the_class_is_complete(game: Game[Any]) -> None:
    try:
        declaration.check(game)
    except ValueError as error:
        raise GameFault(f"The server would refuse the game: {error}.") from None


def a_bad_setup_is_refused(match: Match) -> None:
    """`verify_match` deals from anybody's file, and expects only these errors."""
    spoilt = [match.setup | {name: value} for name in match.setup for value in NONSENSE]
    for setup in [{}, *spoilt]:
        with match.at(0):
            try:
                match.game.start(match.seed, setup)
            except (LookupError, TypeError, ValueError):
                continue
            except Exception as error:
                raise GameFault(f"The setup {setup} should raise ValueError: {error!r}.") from error
