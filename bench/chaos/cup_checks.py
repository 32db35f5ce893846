"""The checks of tournaments. They share no code with the server's, whose matches they replay."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from bench.chaos import scoring
from bench.chaos.club_checks import calm_ms
from bench.chaos.cup_record import Cup, Readiness, StoredCup
from bench.chaos.record import Record
from bench.chaos.stored import Stored

STALLED_MS = 30_000  # with no fault. A break and a dead process's hold on a round take 20 s.
FIRST_RATING = 1500


def stuck_tournaments(record: Record, stored: Stored) -> Iterator[str]:
    for name, cup in record.cups.held.items():
        row = record.cups.stored.get(name)
        if not (row and cup.final and row.status == cup.final["status"] == "finished"):
            yield f"{name}: did not finish, and is {row.status if row else 'lost'}"
        elif len(row.by_round) != row.rounds and not _may_end_early(cup, row):
            yield f"{name}: ended after {len(row.by_round)} of {row.rounds} rounds"
        for since, until in pairwise(cup.changed_at):
            spared_ms = cup.awaiting_absent.get(since, 0)  # nobody forfeits so soon after a fault
            if (still := calm_ms(record, since, until, spared_ms)) > STALLED_MS:
                yield f"{name}: stood still for {still} ms from {since}"


def wrong_pairings(record: Record, stored: Stored) -> Iterator[str]:
    for seen in record.cups.sightings:
        row = record.cups.stored.get(seen.tournament)
        boards = row.by_round.get(seen.round, []) if row else []
        if not any(seen.fits(board, scoring.matches_of(board, stored)) for board in boards):
            yield f"{seen} is not what is stored"
    for name, cup, row in _cups(record):
        people = {player for player in row.entrants if not scoring.is_bot(player)}
        if not cup.entered <= people <= cup.entered | cup.late:
            yield f"{name}: {cup.entered} entered, and {people} are stored"
        yield from (f"{name}: {fault}" for fault in _wrong_rounds(cup, row))


def wrong_series(record: Record, stored: Stored) -> Iterator[str]:
    unpaired = {name for name, match in stored.items() if match.tournament}
    for name, _, row in _cups(record):
        for board in row.boards:
            matches = scoring.matches_of(board, stored)
            unpaired -= matches.keys()
            played = list(matches.values())
            if board.matches != list(matches):
                yield f"{name}: {board} has the matches {list(matches)}"
            if any(m.tournament != name or set(m.sides) != set(board.players) for m in played):
                yield f"{name}: {board} has a match of others"
            elif any(scoring.outcome(row, board, played[:n]) for n in range(len(played))):
                yield f"{name}: {board} played on after it was decided"
            if any(a.ended_at > b.started_at + 1 for a, b in pairwise(played)):
                yield f"{name}: {board} had two matches at once"
    yield from (f"{name}: no pairing accounts for it" for name in unpaired)


def wrong_standings(record: Record, stored: Stored) -> Iterator[str]:
    for name, cup, row in _cups(record):
        boards = [scoring.afresh(row, board, stored) for board in row.boards]
        for board, fresh in zip(row.boards, boards, strict=True):
            if board != fresh:
                yield f"{name}: {board} should have the outcome {fresh.outcome!r}"
        if cup.final:
            expected = scoring.standings(row, boards)
            shown = {r["username"]: (r["rank"], r["points"]) for r in cup.final["standings"]}
            if shown != expected:
                yield f"{name}: the standings are {shown}, and should be {expected}"
            winners = {
                player for player, (rank, points) in expected.items() if rank == 1 and points
            }
            named = {each["username"] for each in cup.final["standings"] if each["won"]}
            if not winners == named == row.winners:
                yield f"{name}: {winners} won, {named} are shown and {row.winners} stored"


def unfair_forfeits(record: Record, stored: Stored) -> Iterator[str]:
    for name, cup, row in _cups(record):
        gone = _gone(cup, row)
        for board in row.boards:
            matches = scoring.matches_of(board, stored)
            if scoring.outcome(row, board, list(matches.values())):
                continue
            for player in board.players:
                ready = Readiness(player, board.code, next(reversed(matches), None))
                is_bot, lost = scoring.is_bot(player), player != board.winner
                if board.reason == "withdrawn" and lost and player not in gone:
                    yield f"{name}: {player} had not withdrawn, and lost {board}"
                elif board.reason != "no_show":
                    continue
                elif lost and (is_bot or ready in record.cups.ready_in_time):
                    yield f"{name}: {player} was ready in time, and lost {board}"
                elif not (lost or is_bot or ready in record.cups.ready_sent):
                    yield f"{name}: {player} never came, and won {board}"


def wrong_tournament_ratings(record: Record, stored: Stored) -> Iterator[str]:
    """Entrants play nowhere else, one match at a time, so each rating follows from the last."""
    ratings: dict[tuple[str, str], int] = {}
    for name, match in sorted(stored.items(), key=lambda item: item[1].ended_at):
        if not (row := record.cups.stored.get(match.tournament or "")):
            continue
        counts = row.rated and not match.bots and scoring.was_played(match)
        for player in match.seats:
            before, after = match.ratings.get(player, (None, None))
            if counts != (after is not None):
                yield f"{name}: {player} was {'not ' * counts}rated for it"
            elif after is not None:
                if before != ratings.get((player, match.game), FIRST_RATING):
                    yield f"{name}: {player}'s rating had changed to {before} between matches"
                ratings[player, match.game] = after
    entrants = {player for row in record.cups.stored.values() for player in row.entrants}
    for key, rating in record.books.ratings.items():
        if key[0] in entrants and round(rating) != ratings.get(key, FIRST_RATING):
            yield f"{key}: is rated {rating}, and its matches leave {ratings.get(key)}"


def count(record: Record, stored: Stored) -> dict[str, int]:
    cups = [(cup, row) for _, cup, row in _cups(record)]
    whole = [row for cup, row in cups if not cup.cut_short]
    boards = [board for _, row in cups for board in row.boards]
    reasons = Counter(board.reason for board in boards)
    return {
        "tournaments": len(cups),
        **Counter(sorted(f"tournaments played out: {row.format}" for row in whole)),
        "tournament rounds": sum(len(row.by_round) for _, row in cups),
        "tournament matches": sum(bool(match.tournament) for match in stored.values()),
        "series of several matches": sum(len(board.matches) > 1 for board in boards),
        "byes": reasons["bye"],
        "forfeits for not showing up": reasons["no_show"],
        "forfeits for withdrawing": reasons["withdrawn"],
        "withdrawals before the end of the run": sum(
            len(c.left) for c, _ in cups if not c.cut_short
        ),
        "latecomers": sum(len(cup.late & cup.entered) for cup, _ in cups),
        "acknowledged as ready": len(record.cups.ready_in_time),
        "sightings of pairings compared": len(record.cups.sightings),
    }


def _cups(record: Record) -> Iterator[tuple[str, Cup, StoredCup]]:
    for name, cup in record.cups.held.items():
        if row := record.cups.stored.get(name):
            yield name, cup, row


def _wrong_rounds(cup: Cup, row: StoredCup) -> Iterator[str]:
    rounds = row.by_round
    if list(rounds) != list(range(1, len(rounds) + 1)) or len(rounds) > (row.rounds or 0):
        yield f"it has the rounds {list(rounds)} of {row.rounds}"
    due = set(row.entrants)
    if row.format == "swiss":
        due -= cup.late | _gone(cup, row)
    for number, boards in rounds.items():
        paired = Counter(player for board in boards for player in board.players)
        if twice := [player for player, times in paired.items() if times > 1]:
            yield f"{twice} are in round {number} twice"
        if not due <= paired.keys() or (row.format != "swiss" and due != paired.keys()):
            yield f"round {number} pairs {set(paired)}, and {due} were due"
        if row.format == "knockout":
            due = {board.winner for board in boards if board.winner}
    met = Counter(frozenset(board.players) for board in row.boards)
    for players, times in met.items():
        may_repeat = row.format == ("swiss" if len(players) == 2 else "knockout")
        if times > 1 and not may_repeat:
            yield f"{set(players)} had the same board {times} times"


def _gone(cup: Cup, row: StoredCup) -> set[str]:
    """Who asked to leave, or failed to show up twice."""
    forfeited = [board for board in row.boards if board.reason == "no_show"]
    missed = Counter(name for b in forfeited for name in b.players if name != b.winner)
    return cup.left | {name for name, times in missed.items() if times >= 2}


def _may_end_early(cup: Cup, row: StoredCup) -> bool:
    if row.format == "knockout":
        return bool(row.boards) and not any(b.winner for b in row.by_round[len(row.by_round)])
    left = set(row.entrants) - _gone(cup, row)
    had_byes = {board.winner for board in row.boards if len(board.players) == 1}
    return row.format == "swiss" and any(
        len(field) < 2 or (len(field) % 2 and field <= had_byes)
        for field in (left, left - cup.late)
    )
