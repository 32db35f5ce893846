"""What a player usually plays, judged by their latest matches. The home page offers it."""

from collections import Counter
from collections.abc import Hashable, Iterable
from datetime import timedelta
from functools import cache
from typing import TypeVar

from accounts.models import SiteSettings
from decks import problems, sets
from decks.models import StoredDeck
from decks.playing import starter_for
from games import catalog
from games.interface import Json
from matches.models import Player
from matches.options import CORE_SET, TRIED_AGAIN, has_other_set
from rooms.lobby.formats import level

MATCHES_READ = 100
MATCHES_COUNTED = 10
# Fewer for the hero or deck, so that a new one soon takes over.
CHOICES_COUNTED = 5
# Hands at a table and tries at levels come in runs. A run counts as one match, as a series does.
LONGEST_BREAK = timedelta(minutes=30)

T = TypeVar("T", bound=Hashable)


def describe(user_id: int) -> Json | None:
    """None if they have played nothing that the site still offers."""
    seats = _latest_seats(user_id)
    next_level = cache(lambda game: _next_level(user_id, game))
    counted = [s for s in seats if s.game in catalog.GAMES or next_level(s.game)]
    if not counted:
        return _after_levels(user_id, seats[0].game) if seats else None
    game = _commonest(seat.game for seat in counted)
    if game not in catalog.GAMES:
        return _answer(user_id, game, "level", []) | {"level": next_level(game)}

    seats = [seat for seat in counted if seat.game == game]
    bots = _bot_levels(user_id, seats)
    opponents = {seat: "bot" if seat.match_id in bots else _person(seat) for seat in seats}
    opponent = _commonest(opponents.values())
    seats = [seat for seat in seats if opponents[seat] == opponent][:CHOICES_COUNTED]
    answer = _answer(user_id, game, opponent, seats)
    if opponent == "bot":
        answer["bot_level"] = _commonest(bots[seat.match_id] for seat in seats)
    elif opponent == "friend":
        answer["options"] = seats[0].match.options
    return answer


def _commonest(values: Iterable[T]) -> T:
    """The first wins a tie."""
    return Counter(values).most_common(1)[0][0]


def _latest_seats(user_id: int) -> list[Player]:
    """Newest first."""
    site = SiteSettings.current()
    own = Player.objects.filter(user=user_id).select_related("match").defer("match__setup")
    own = own.exclude(match__options__has_key="turn_days")  # the button starts a live match
    own = own.exclude(match__options__has_key=TRIED_AGAIN)
    offered = set(filter(site.offers, catalog.names()))
    seats: list[Player] = []
    later = None
    for seat in own.order_by("-started_at", "-match_id")[:MATCHES_READ]:
        if seat.deck and has_other_set(seat.match.options):
            continue  # the home page offers only the core set
        if seat.game in offered and not (later and _is_one_run(seat, later)):
            seats.append(seat)
        later = seat
    return seats[:MATCHES_COUNTED]


def _is_one_run(seat: Player, later: Player) -> bool:
    if seat.match.series:
        return seat.match.series == later.match.series
    comes_in_runs = seat.game not in catalog.GAMES or catalog.GAMES[seat.game].open_table
    is_close = later.started_at - seat.started_at < LONGEST_BREAK
    return comes_in_runs and is_close and seat.game == later.game


def _next_level(user_id: int, game: str) -> Json | None:
    return next((each for each in level.describe(user_id, game) if not each["won"]), None)


def _after_levels(user_id: int, levels: str) -> Json | None:
    """An easy bot, in the game that these levels have taught."""
    game = next(filter(SiteSettings.current().offers, catalog.latest(levels).teaches), None)
    return _answer(user_id, game, "bot", []) | {"bot_level": "easy"} if game else None


def _bot_levels(user_id: int, seats: list[Player]) -> dict[int, str]:
    """By the id of each match in which all the others were the site's bots."""
    others = Player.objects.filter(match__in=[s.match_id for s in seats]).exclude(user=user_id)
    levels = list(others.values_list("match", "bot_level"))
    with_people = {match for match, bot_level in levels if not bot_level}
    return {match: bot_level for match, bot_level in levels if match not in with_people}


def _person(seat: Player) -> str:
    at_public_table = seat.listed and catalog.GAMES[seat.game].open_table
    return "stranger" if seat.match.quick or at_public_table else "friend"


def _answer(user_id: int, name: str, opponent: str, seats: list[Player]) -> Json:
    answer: Json = {"game": name, "opponent": opponent}
    if game := catalog.GAMES.get(name):
        if game.uses_decks:
            return answer | _deck(user_id, seats)
        if heroes := [hero["name"] for hero in game.heroes()]:
            played = [seat.hero for seat in seats if seat.hero in heroes]
            answer["hero"] = _commonest(played or heroes)
    return answer


def _deck(user_id: int, seats: list[Player]) -> Json:
    """A starter deck takes the place of one that is gone or cannot be played."""
    version = sets.latest(CORE_SET)
    ids = [seat.deck for seat in seats if seat.deck]
    own = StoredDeck.objects.filter(owner=user_id, set=CORE_SET).in_bulk(ids)
    known = [key for key in ids if key in own or key in version.starter_names]
    key = _commonest(known) if known else ""
    broken = {}
    if stored := own.get(key):
        deck = version.deck(stored.hero, stored.cards)
        if not problems.describe(version, deck):
            return {"hero": deck.hero, "deck": {"id": key, "name": stored.name, "own": True}}
        broken = {"broken_deck": stored.name}

    if key not in version.starter_names:
        heroes = [seat.hero for seat in seats if seat.hero in version.content.heroes]
        key = starter_for(version, _commonest(heroes) if heroes else None)
    name = version.starter_names[key]
    starter = {"id": key, "name": version.titles.get(name, name), "own": False}
    return {"hero": version.content.starter_decks[name].hero, "deck": starter} | broken
