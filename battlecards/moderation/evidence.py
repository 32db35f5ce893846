"""What a report copies: only what the reporter could see, of the thing reported."""

from contextlib import suppress
from itertools import islice

from django.db.models import QuerySet

from accounts.models import Quote, Report
from accounts.refusals import Refusal
from decks import drafts
from decks.sets import Version
from matches.models import Match
from matches.recording import to_datetime
from rooms.lobby.hall import chat
from rooms.models import Line, is_live
from tournaments import records
from tournaments.models import Correction, Tournament

LINES_AROUND = 15
MOST_SEARCHED = 200


class Chat:
    """As the reporter saw it. Each method gives a line of the player's, and the chat around it."""

    def __init__(self, reporter_id: int, user_id: int, tournament: str | None = None) -> None:
        """Whoever names a `tournament` has its id, and so can read its chat."""
        self._tournaments = {tournament} if tournament else set()
        self._reporter_id = reporter_id
        self._theirs = Line.objects.filter(user=user_id).order_by("-at", "-pk")
        self._on_screen: set[int] = set()  # whoever comes into a room is shown its last lines
        self._watched: int | None = None
        with suppress(Refusal):
            self._on_screen = {line["id"] for line in chat.recent_in_room(reporter_id)}

    def around_line(self, line_id: int) -> list[Line]:
        line = self._theirs.filter(pk=line_id)
        self._open_slow_match(line)
        if said_in := line.values_list("tournament", flat=True).first():
            self._tournaments |= records.known_among({said_in}, self._reporter_id)
        return self._around(line)

    def of_match(self, match_id: int) -> list[Line]:
        lines = self._theirs.filter(match=match_id)
        self._open_slow_match(lines)
        return self._around(lines, match=match_id)

    def of_tournament(self, public_id: str) -> list[Line]:
        return self._around(self._theirs.filter(tournament=public_id))

    def latest(self) -> list[Line]:
        return self._around(self._theirs)

    def _open_slow_match(self, lines: QuerySet[Line]) -> None:
        """If they are of one. Anybody who may watch it is shown its chat."""
        for match in Match.objects.filter(pk__in=lines.filter(slow=True).values("match")):
            if match.options["spectators"] and not match.players.filter(user=self._reporter_id):
                self._watched = match.pk

    def _around(self, candidates: QuerySet[Line], **within: int) -> list[Line]:
        if not (found := self._seen(candidates, 1)):
            return []
        line, chosen = found[0], Line.objects.filter(**within)
        if line.tournament:
            lines = chosen.of_tournament(line.tournament)
        else:
            lines = chosen.of_slow_matches(line.match) if line.slow else chosen.of_room(line.room)
        before = self._seen(lines.filter(pk__lt=line.pk).order_by("-pk"), LINES_AROUND)
        after = self._seen(lines.filter(pk__gt=line.pk).order_by("pk"), LINES_AROUND)
        return [*reversed(before), line, *after]

    def _seen(self, lines: QuerySet[Line], most: int) -> list[Line]:
        marked = lines.select_related("user").annotate(withheld=is_live("aside"))
        seen = (
            line
            for line in marked[:MOST_SEARCHED]
            if not (line.room or line.slow or line.tournament)
            or line.tournament in self._tournaments
            or line.pk in self._on_screen
            or (line.slow and line.match == self._watched)
            or (self._reporter_id in (line.heard_by or ()) and not (line.slow and line.withheld))
        )
        return list(islice(seen, most))


def quote(report: Report, line: Line, reported_id: int | None) -> Quote:
    return Quote(
        report=report,
        user=line.user,
        username=line.user.username,
        line=line.pk,
        text=line.text,
        said_at=to_datetime(line.at),
        reported=line.pk == reported_id,
    )


def tournament_as_text(tournament: Tournament) -> str:
    """Its name, and then a line for each correction."""
    if tournament.hidden:
        return ""
    corrections = Correction.objects.filter(pairing__tournament=tournament).order_by("pk")
    reasons = (f"{each.pairing}: {each.reason}" for each in corrections.select_related("pairing"))
    return "\n".join([tournament.name, *reasons])


def cards_as_text(version: Version) -> str:
    """A title, and then a line for each card, with every word that the author chose."""
    lines = [f"{version.name}, version {version.number}"]
    for row in drafts.rows_of(version.content):
        numbers = f"{row['attack']}/{row['life']}" if row["life"] else ""
        cells = (row["type"], f"cost {row['cost']}", numbers, row["hero"], row["tags"], row["text"])
        lines.append(f"{row['name']}: {' · '.join(filter(None, cells))}")
    return "\n".join(lines)
