"""What a match's record says."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Annotated, Any, TypedDict

from django.db.models import OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.interface import Json
from matches.models import Entry, Match, Player, PlayerShape
from matches.options import has_other_set
from matches.signals import known_tournaments_wanted, sets_wanted


class ResultShape(TypedDict):
    winners: Annotated[list[int], "Seats. A draw has none."]
    reason: str


class AnnulmentShape(TypedDict):
    at: datetime
    result: Annotated[ResultShape, "How the match ended on the board."]


class MatchSetShape(TypedDict):
    id: str
    name: Annotated[str | None, "Null once it is deleted or taken down."]
    version: int
    state: Annotated[str, ("active", "deleted", "taken_down")]


class MatchShape(TypedDict):
    id: str
    game: str
    options: Json
    set: Annotated[MatchSetShape | None, "In a match of Warbands that does not use the core set."]
    tournament: Annotated[str | None, "Its id, if it is public or the caller knows it."]
    status: Annotated[str, Match.Status.values]
    rated: bool
    players: list[PlayerShape]
    result: ResultShape | None
    plies: int
    started_at: datetime
    finished_at: datetime | None
    commitment: Annotated[str, "The SHA-256 of the seed's bytes, in hex."]
    seed: Annotated[str | None, "In hex, once the match is over."]
    annulled: AnnulmentShape | None
    reviewable: Annotated[bool, "It is over, it has entries, and its game has reviews."]


def records() -> QuerySet[Match]:
    last_ply = Entry.objects.filter(match=OuterRef("pk")).order_by("-ply").values("ply")[:1]
    return Match.objects.annotate(length=Coalesce("plies", Subquery(last_ply), 0))


def describe(match: Match, viewer_id: int | None = None) -> MatchShape:
    """`match` comes from `records()`."""
    players = _players_of([match.pk])[match.pk]
    return _record(match, players, _sets_of([match]), _known_tournaments([match], viewer_id))


def describe_all(
    match_ids: Sequence[int], viewer_id: int | None = None, tournament: str | None = None
) -> list[MatchShape]:
    """`tournament` is that of them all, if the viewer has named it."""
    found = {match.pk: match for match in records().filter(pk__in=match_ids)}
    players = _players_of(match_ids)
    card_sets = _sets_of(found.values())
    known = {tournament} if tournament else _known_tournaments(found.values(), viewer_id)
    return [_record(found[pk], players[pk], card_sets, known) for pk in match_ids]


def _known_tournaments(matches: Iterable[Match], viewer_id: int | None) -> set[str]:
    """A rated match is listed for all, even if its tournament's id is a secret."""
    if not (ids := {match.tournament for match in matches if match.tournament}):
        return set()
    answers = known_tournaments_wanted.send(None, public_ids=ids, viewer_id=viewer_id)
    return {public_id for _, found in answers for public_id in found or ()}


def _sets_of(matches: Iterable[Match]) -> dict[int, MatchSetShape]:
    """By the match's id."""
    wanted = [match for match in matches if has_other_set(match.options)]
    answers: list[tuple[Any, Any]] = sets_wanted.send(None, matches=wanted) if wanted else []
    return {pk: shape for _, found in answers for pk, shape in found.items()}


def _players_of(match_ids: Sequence[int]) -> dict[int, list[Player]]:
    # Not `prefetch_related`: it ties matches and players in cycles, and an export would leave so
    # much garbage that a full collection stopped every live match.
    found = Player.objects.filter(match__in=match_ids).select_related("user")
    players = defaultdict(list)
    for player in found.defer("started_at", "rating_undo", "user__date_joined"):
        players[player.match_id].append(player)
    return players


def _record(
    match: Match, players: list[Player], card_sets: dict[int, MatchSetShape], tournaments: set[str]
) -> MatchShape:
    annulled: AnnulmentShape | None = None
    if match.annulled_at and match.annulled_result:
        annulled = {"at": match.annulled_at, "result": match.annulled_result}
    return {
        "id": match.public_id,
        "game": match.game,
        "options": match.options,
        "set": card_sets.get(match.pk),
        "tournament": match.tournament if match.tournament in tournaments else None,
        "status": match.status,
        "rated": match.rated,
        "players": [player.describe() for player in players],
        "result": match.result,
        "plies": match.length,  # type: ignore[attr-defined]
        "started_at": match.started_at,
        "finished_at": match.finished_at,
        "commitment": match.commitment,
        "seed": match.revealed_seed,
        "annulled": annulled,
        "reviewable": match.is_reviewable,
    }
