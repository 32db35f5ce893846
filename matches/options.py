from typing import Annotated, Any, Literal

import msgspec

from games.interface import Game, Json

MAX_TURN_SECONDS = 600
MAX_TURN_DAYS = 14
DAY_SECONDS = 24 * 3600
CORE_SET = "core"  # of cards: the default, and the only one for quick and rated matches
TRIED_AGAIN = "tried_again"  # an option that only the server gives


class Options(msgspec.Struct, frozen=True):
    """What the creator of a room chooses for its matches, in any game."""

    turn_seconds: Annotated[int, msgspec.Meta(ge=5, le=MAX_TURN_SECONDS)] | None = 30
    on_timeout: Literal["skip", "bot"] = "skip"
    spectators: bool = True
    rated: bool = False
    turn_days: Annotated[int, msgspec.Meta(ge=1, le=MAX_TURN_DAYS)] | None = None
    best_of: Literal[1, 3, 5] = 1

    def __post_init__(self) -> None:
        if self.rated and self.seconds_a_turn is None:
            raise ValueError("A rated match needs a clock")
        if self.slow and self.turn_seconds is not None:
            raise ValueError("Give `turn_days` or `turn_seconds`, not both")
        if self.slow and self.best_of > 1:
            raise ValueError("A slow match cannot be part of a series")
        if self.slow and self.on_timeout == "bot":
            raise ValueError("No bot stands in during a slow match: the first timeout loses")

    @property
    def slow(self) -> bool:
        return self.turn_days is not None

    @property
    def seconds_a_turn(self) -> int | None:
        """None if there is no clock."""
        return self.turn_days * DAY_SECONDS if self.turn_days else self.turn_seconds


def is_slow(options: Json) -> bool:
    return options.get("turn_days") is not None


def is_retry(options: Json) -> bool:
    """Whether a match goes on from the middle of another. It then counts for nothing."""
    return TRIED_AGAIN in options


def has_other_set(options: Json) -> bool:
    """Whether a match or a room is played with another set of cards than the core set."""
    return bool(options.get("set", CORE_SET) != CORE_SET)


def is_duel(game: Game[Any], options: Json) -> bool:
    return game.seats == 2 and not game.open_table and not game.ante(options)


def options_for(game: Game[Any], given: Json) -> Json:
    """All of a room's options, the game's own too. Raises ValueError for a bad one."""
    usual_clock = {"turn_seconds": None if is_slow(given) else game.turn_seconds}
    try:
        common = msgspec.convert(usual_clock | given, Options)
    except msgspec.ValidationError as error:
        raise ValueError(str(error).replace("$.", "$.options.")) from None
    options: Json = msgspec.to_builtins(common)
    if not common.slow:
        del options["turn_days"]
    if common.best_of == 1:
        del options["best_of"]
    for name, values in game.choices.items():
        wanted = str(given.get(name) or values[0]).strip().lower()
        options[name] = next((value for value in values if value.lower() == wanted), None)
        if options[name] is None:
            raise ValueError(f"`{name}` must be one of: {', '.join(values)}")
    if game.uses_decks:
        options["set"] = str(given.get("set") or CORE_SET).strip().lower()
        if common.rated and options["set"] != CORE_SET:
            raise ValueError("Only matches with the core set are rated")
    if common.rated and not game.rated:
        raise ValueError(f"{game.title} is never rated")
    if (common.slow or common.best_of > 1) and not is_duel(game, options):
        name = "turn_days" if common.slow else "best_of"
        raise ValueError(f"`{name}` is for games of two players that are not for coins")
    if common.turn_seconds is None and game.ante(options):
        raise ValueError("A game for coins needs a clock")
    return options
