"""Arguments that several calls share."""

from collections.abc import Collection
from typing import Annotated

import msgspec

from accounts.refusals import Refusal
from games.catalog import DEFAULT_GAME, GAMES
from games.interface import Json
from matches.options import options_for
from rooms.lobby.choices import Choice

Id = Annotated[int, msgspec.Meta(ge=1, le=2**53)]


class Choosing(msgspec.Struct, kw_only=True):
    hero: str | None = None
    deck: Annotated[str, msgspec.Meta(max_length=40)] | None = None

    @property
    def choice(self) -> Choice:
        return Choice((self.hero or "").strip(), (self.deck or "").strip().lower())


def game_named(typed: str | None) -> str:
    return one_of(GAMES, typed or DEFAULT_GAME)


def one_of(games: Collection[str], typed: str) -> str:
    name = typed.strip().lower()
    if name not in games:
        raise Refusal("bad_request", f"`game` must be one of: {', '.join(games)}.")
    return name


def options_given(game: str, given: Json | None) -> Json:
    try:
        return options_for(GAMES[game], given or {})
    except ValueError as error:
        raise Refusal("bad_request", f"{error}.") from None
