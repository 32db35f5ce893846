"""Each contestant's record, read from the boards."""

from dataclasses import dataclass
from dataclasses import field as attribute

from tournaments.pairing.field import Board, Field, Outcome


@dataclass
class Record:
    """The lists of opponents name somebody once for each meeting."""

    beat: list[int] = attribute(default_factory=list)
    drew: list[int] = attribute(default_factory=list)
    lost_to: list[int] = attribute(default_factory=list)
    played: list[int] = attribute(default_factory=list)  # those of them that were no forfeit
    byes: int = 0
    won_by_forfeit: bool = False
    seat_balance: int = 0  # first seats less second seats
    last_seat: int = 0  # 1 for the first, -1 for the second

    @property
    def met(self) -> list[int]:
        return self.beat + self.drew + self.lost_to

    @property
    def points(self) -> float:
        return len(self.beat) + self.byes + len(self.drew) / 2


def read(field: Field) -> dict[int, Record]:
    """The records by id. A board that is not yet decided counts for nothing."""
    records = {contestant.id: Record() for contestant in field.contestants}
    for board in field.boards:
        if board.outcome is None:
            continue
        if board.second is None:
            records[board.first].byes += board.outcome == Outcome.FIRST
            continue
        for seat, player, other in (1, board.first, board.second), (-1, board.second, board.first):
            record = records[player]
            if board.outcome == Outcome.DRAW:
                record.drew.append(other)
            elif winner(board) == player:
                record.beat.append(other)
                record.won_by_forfeit |= not board.played
            else:
                record.lost_to.append(other)
            if board.played:
                record.played.append(other)
                record.seat_balance += seat
                record.last_seat = seat
    return records


def winner(board: Board) -> int | None:
    if board.outcome == Outcome.FIRST:
        return board.first
    return board.second if board.outcome == Outcome.SECOND else None


def latest_round(field: Field) -> int:
    """The number of the last round that was paired, or 0."""
    return field.boards[-1].round if field.boards else 0
