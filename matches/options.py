from typing import Annotated, Any, Literal

import msgspec

from games.interface import Game, Json

MAX_TURN_SECONDS = 600
CORE_SET = "core"  # of cards: the default, and the only one for quick and rated matches


class Options(msgspec.Struct, frozen=True):
    """What the creator of a room chooses for its matches, in any game."""

    turn_seconds: Annotated[int, msgspec.Meta(ge=5, le=MAX_TURN_SECONDS)] | None = 30
    on_timeout: Literal["skip", "bot"] = "skip"
    spectators: bool = True
    rated: bool = False

    def __post_init__(self) -> None:
        if self.rated and self.turn_seconds is None:
            raise ValueError("A rated match needs a clock")


def has_other_set(options: Json) -> bool:
    """Whether a match or a room is played with another set of cards than the core set."""
    return bool(options.get("set", CORE_SET) != CORE_SET)


def options_for(game: Game[Any], given: Json) -> Json:
    """All of a room's options, the game's own too. Raises ValueError for a bad one."""
    try:
        common = msgspec.convert({"turn_seconds": game.turn_seconds} | given, Options)
    except msgspec.ValidationError as error:
        raise ValueError(str(error).replace("$.", "$.options.")) from None
    options: Json = msgspec.to_builtins(common)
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
    if common.turn_seconds is None and game.ante(options):
        raise ValueError("A game for coins needs a clock")
    return options
