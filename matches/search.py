"""Which matches a caller finds, asked so that the cost does not grow with the number stored."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.db import connection
from django.db.models import F, OuterRef, Q, Subquery, Sum
from django.db.models.lookups import IsNull

from matches import keyset
from matches.keyset import Key, Source
from matches.models import Match, Player, Tally
from matches.options import TRIED_AGAIN


@dataclass(frozen=True)
class Search:
    """People are user ids. Opponents and `outcome` need a `player`. Times are exclusive."""

    caller: int | None = None
    player: int | None = None
    opponent: int | None = None
    opponent_seats: tuple[Q, ...] = ()  # each is a condition that some other seat must meet
    outcome: str | None = None
    hero: tuple[str, ...] = ()  # its spellings: the `player`'s, or else anybody's
    game: str | None = None
    tournament: str | None = None  # whoever has its id may find all its matches
    status: str | None = None
    rated: bool | None = None
    started_after: datetime | None = None
    started_before: datetime | None = None
    finished_after: datetime | None = None
    finished_before: datetime | None = None
    with_voided_retries: bool = False  # leaving a retry voids it, so they are mostly clutter

    @property
    def order(self) -> str:
        return "finished_at" if self.finished_after or self.finished_before else "started_at"

    def keys(self, past: Key | None, count: int, *, up: bool = False) -> list[Key]:
        # Given two bounds on one side, SQLite seeks to either. So leave out the looser.
        side = "gt" if up else "lt"
        times = self._times()
        if past and (bound := times.get(f"{self.order}__{side}")):
            if past[0] > bound if up else past[0] < bound:
                del times[f"{self.order}__{side}"]
            else:
                past = None
        sources = [each._replace(rows=each.rows.filter(**times)) for each in self._sources]
        return keyset.read(sources, past, count, up=up)

    def _times(self) -> dict[str, Any]:
        bounds = {
            "started_at__gt": self.started_after,
            "started_at__lt": self.started_before,
            "finished_at__gt": self.finished_after,
            "finished_at__lt": self.finished_before,
        }
        if self.order == "finished_at" and self.started_after:  # no match ends before it starts
            bounds["finished_at__gt"] = max(
                self.started_after, self.finished_after or self.started_after
            )
        return {lookup: moment for lookup, moment in bounds.items() if moment}

    @cached_property
    def _sources(self) -> list[Source]:
        """No match is in two of them."""
        if self.player and self.player == self.opponent:
            return []
        if self.status == Match.Status.LIVE and (self.outcome or self.order == "finished_at"):
            return []
        people = [person for person in (self.player, self.opponent) if person]
        if self.tournament:
            return [self._of_tournament(people)]
        if self.caller in people:
            return [self._seats(people, Q())]
        sources = [self._seats(people, Q(listed=True))] if people else self._listed()
        if self.caller:
            sources.append(self._seats([*people, self.caller], Q(listed=False)))
        return sources

    def _of_tournament(self, people: list[int]) -> Source:
        """It has few enough matches to walk them all."""
        given = {"game": self.game, "status": self.status, "rated": self.rated}
        matches = Match.objects.filter(
            *(_has_seat(seat, "pk") for seat in self._wanted_seats(people)),
            tournament=self.tournament,
            **{name: value for name, value in given.items() if value is not None},
        )
        return Source(matches, self.order)

    def _listed(self) -> list[Source]:
        matches = Match.objects.filter(listed=True)
        if self.status:
            matches = matches.filter(status=self.status)
        sources = [Source(matches, self.order)]
        if self.hero and self.status == Match.Status.LIVE:
            sources = [Source(matches.filter(_has_seat(Q(hero__in=self.hero), "pk")), self.order)]
        elif self.hero:
            seats = Player.objects.filter(listed=True)
            if self.status:
                seats = seats.filter(finished_at__isnull=False)
            seats = seats.distinct()  # both may play that hero
            sources = [Source(seats.filter(hero=h), self.order, "match_id") for h in self.hero]
        return [
            # Django writes `rated=True` as a bare column, which SQLite cannot seek to.
            source._replace(rows=source.rows.filter(game=game, rated__in=[rated]))
            for game in ([self.game] if self.game else listed_games())
            for source in sources
            for rated in (False, True)
            if self.rated in (None, rated)
        ]

    def _seats(self, people: list[int], visible: Q) -> Source:
        """The matches that all these people played in: walk the shortest of their histories."""
        first, *others = _least_busy_first(people)
        seats = Player.objects.filter(self._seat_of(first), visible)
        seats = seats.filter(*map(_has_seat, self._wanted_seats(others)))
        if self.caller in people and not self.with_voided_retries:
            seats = seats.filter(_is_no_voided_retry())
        if self.game:
            seats = seats.filter(game=self.game)
        if self.rated is not None:
            seats = seats.filter(rated=self.rated)
        if self.status == Match.Status.LIVE:
            # As a subquery, or SQLite walks the whole history for the sake of its order.
            live = Player.objects.filter(user=first, finished_at=None)
            seats = Player.objects.filter(pk__in=(seats & live).values("pk"))
        elif self.status:
            seats = seats.filter(finished_at__isnull=False)
        return Source(seats, self.order, "match_id")

    def _wanted_seats(self, people: list[int]) -> list[Q]:
        wanted = [self._seat_of(person) for person in people]
        wanted += [seat & ~Q(user=self.player) for seat in self.opponent_seats]
        if self.hero and not self.player:
            wanted.append(Q(hero__in=self.hero))
        return wanted

    def _seat_of(self, user_id: int) -> Q:
        own = {"outcome": self.outcome, "hero__in": self.hero} if user_id == self.player else {}
        return Q(user=user_id, **{name: value for name, value in own.items() if value})


def _has_seat(condition: Q, match_field: str = "match") -> IsNull:
    # Not EXISTS, which PostgreSQL turns into a join of both whole histories.
    seats = Player.objects.filter(condition, match=OuterRef(match_field)).order_by()
    return IsNull(Subquery(seats.values("match")[:1]), False)


def _is_no_voided_retry() -> Q:
    """Only a seat with no outcome needs a look at its match."""
    ended = Match.objects.filter(pk=OuterRef("match"), status=Match.Status.FINISHED)
    retries = ended.filter(options__has_key=TRIED_AGAIN)
    return ~Q(outcome="") | Q(IsNull(Subquery(retries.values("pk")), True))


def listed_games() -> list[str]:
    """Removed ones too. The query leaps through the index from each name to the next."""
    first = "SELECT min(game) FROM matches_match WHERE listed"
    with connection.cursor() as cursor:
        cursor.execute(
            f"WITH RECURSIVE games(name) AS ({first} UNION ALL "
            f"SELECT ({first} AND game > name) FROM games WHERE name IS NOT NULL) "
            "SELECT name FROM games WHERE name IS NOT NULL"
        )
        return [name for (name,) in cursor.fetchall()]


def _least_busy_first(people: list[int]) -> list[int]:
    if len(people) == 1:
        return people
    tallies = Tally.objects.filter(user__in=people, against=Tally.EVERYBODY, hero="")
    total = Sum(F("wins") + F("losses") + F("draws"))
    played: dict[int, int] = dict(tallies.values_list("user").annotate(total=total))
    return sorted(people, key=lambda person: played.get(person, 0))
