"""A tournament's outcomes and standings, worked out afresh by the rules in the manual."""

from collections import Counter
from collections.abc import Sequence

from bench.chaos.cup_record import Board, StoredCup
from bench.chaos.stored import Stored, StoredMatch

NOT_MOVES = ("timeout", "void", "give_up", "abandon")


def is_bot(player: str) -> bool:
    return player.endswith(" bot")


def matches_of(board: Board, stored: Stored) -> Stored:
    """Oldest first. The matches say whose they are, whatever the pairing says."""
    return {name: match for name, match in stored.items() if match.series == board.series}


def was_played(match: StoredMatch) -> bool:
    return match.result is not None and match.result["reason"] != "voided"


def outcome(cup: StoredCup, board: Board, matches: Sequence[StoredMatch]) -> str | None:
    """None if these matches do not decide it."""
    if matches and (absent := _never_moved(matches[-1])):
        return "second" if absent == board.players[0] else "first"
    results = [_winners(match) for match in matches if was_played(match)]
    lead = results.count(board.players[:1]) - results.count(board.players[1:])
    to_play = max(0, cup.best_of - len(results))
    if abs(lead) > to_play:
        return "first" if lead > 0 else "second"
    return None if to_play or cup.format == "knockout" else "draw"


def afresh(cup: StoredCup, board: Board, stored: Stored) -> Board:
    """Only a forfeit keeps its stored outcome, which `unfair_forfeits` judges."""
    if decided := outcome(cup, board, list(matches_of(board, stored).values())):
        return board._replace(outcome=decided)
    if board.reason in ("no_show", "withdrawn") and board.outcome != "draw":
        return board
    return board._replace(outcome="first" if len(board.players) == 1 else "")


def standings(cup: StoredCup, boards: Sequence[Board]) -> dict[str, tuple[int, float]]:
    """Each entrant's rank and points."""
    points = dict.fromkeys(cup.entrants, 0.0)
    for board in boards:
        for player in board.players:
            points[player] += _share(board, player)
    ranks = _places(cup, boards) if cup.format == "knockout" else _ranks(points, boards)
    return {player: (ranks[player], points[player]) for player in points}


def _ranks(points: dict[str, float], boards: Sequence[Board]) -> dict[str, int]:
    """By points, then by the opponents' points, then by those of the opponents whom one beat."""
    met, beaten = dict.fromkeys(points, 0.0), dict.fromkeys(points, 0.0)
    for board in boards:
        if len(board.players) == 2:
            for player, other in board.players, board.players[::-1]:
                met[player] += points[other]
                beaten[player] += points[other] * _share(board, player)
    merit = {player: (points[player], met[player], beaten[player]) for player in points}
    return {name: 1 + sum(other > own for other in merit.values()) for name, own in merit.items()}


def _places(cup: StoredCup, boards: Sequence[Board]) -> Counter[str]:
    """Who loses the final is 2nd, a semi-final 3rd, and a quarter-final 5th."""
    places: Counter[str] = Counter()
    for board in boards:
        for player in board.players:
            rounds_left = (cup.rounds or 0) - board.round
            places[player] = 1 if player == board.winner else 2**rounds_left + 1
    return places


def _share(board: Board, player: str) -> float:
    return 0.5 if board.outcome == "draw" else float(player == board.winner)


def _winners(match: StoredMatch) -> tuple[str, ...]:
    assert match.result
    return tuple(name for name, seat in match.sides.items() if seat in match.result["winners"])


def _never_moved(match: StoredMatch) -> str | None:
    """Who lost by the clock without a move, which forfeits the whole series."""
    if not match.result or match.result["reason"] not in ("timeouts", "abandoned", "voided"):
        return None
    moved = {entry.seat for entry in match.entries if entry.action["type"] not in NOT_MOVES}
    idle = {name: seat for name, seat in match.sides.items() if seat not in moved}
    losers = [name for name, seat in idle.items() if seat not in match.result["winners"]]
    return next((n for n in losers if len(losers) == 1 or idle[n] == match.entries[-1].seat), None)
