"""Best of three or five. The score is read from the stored matches, so no ending is acted on."""

from collections.abc import Mapping

from django.utils.translation import gettext_noop

from games.interface import Json
from matches import series
from matches.models.records import new_public_id
from matches.series import Played, Score, Side
from rooms.lobby import starting
from rooms.lobby.formats.rematch import RematchFormat
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Denied, Player, Role, Seating
from rooms.models import Member

_BOTH_MUST_AGREE = gettext_noop("The next match starts when both players are ready.")


class SeriesFormat(RematchFormat):
    def check_start(self, room: Seating[Player], host: Role) -> Denied | None:
        denied = super().check_start(room, host)
        return denied or (Denied("not_ready", _BOTH_MUST_AGREE) if _matches(room) else None)

    def describe_series(self, room: Seating[Player]) -> Json | None:
        described = {"best_of": room.options.best_of}
        if not (matches := _matches(room)):
            return described | {"status": "new", "players": [], "draws": 0, "winner": None}
        score = score_of(room, matches)
        return described | {
            "status": "finished" if score.finished else "under_way",
            "players": [
                {"user_id": side.user_id, "level": side.bot_level or None, "wins": wins}
                for side, wins in score.wins.items()
            ],
            "draws": score.draws,
            "winner": score.winner and list(score.wins).index(score.winner),
        }

    def _deal(self, room: LockedRoom, balances: Mapping[Member, int]) -> None:
        order, key = self._next_order(room), new_public_id()
        if matches := _matches(room):
            members = {side_of(member): member for member in room.seated}
            order = [members[side] for side in series.next_seats(matches)]
            if room.series and not score_of(room, matches).finished:
                key = room.series
        starting.deal(room, dict(enumerate(order)), balances, key)


def _matches(room: Seating[Player]) -> list[Played]:
    """Those of the room's latest series, unless somebody else has sat down since.

    An empty seat keeps the score, so nobody can wipe it by leaving and coming back.
    """
    matches = room.series_matches()
    is_theirs = matches and all(side_of(player) in matches[-1].sides for player in room.seated)
    return matches if is_theirs else []


def score_of(room: Seating[Player], matches: list[Played]) -> Score[Side]:
    winners = [match.winner for match in matches if match.counts]
    decisive = bool(room.pairing and room.pairing.decisive)
    return series.score(room.options.best_of, matches[0].sides, winners, decisive)


def side_of(player: Player) -> Side:
    return Side(player.visitor, player.bot_level)
