"""Timeouts, resignations, dropping out, results and winnings."""

from games.kit.match import Match, require
from games.position import GiveUp, Timeout


def a_timeout_ends_the_turn(match: Match) -> None:
    for position in match.sample():
        with match.at(position.ply):
            after = position.after(position.turn, Timeout())
            require(
                after.result or after.turn_began == after.ply,
                "A timeout now would end neither the turn nor the match.",
            )


def anybody_can_resign(match: Match) -> None:
    for position in match.sample():
        with match.at(position.ply):
            for seat in (seat for seat in match.seats if not position.is_out(seat)):
                after = position.after(seat, GiveUp())
                if after.result:
                    require(seat not in after.result.winners, f"Seat {seat} can resign and win.")
                    after.winnings()
                else:
                    gone = after.is_out(seat) and after.turn != seat
                    require(gone, f"Seat {seat} would still be playing after it resigned.")


def who_is_out_stays_out(match: Match) -> None:
    out = {seat for seat in match.seats if match.lineup.entrants[seat] is None}
    for position in match.live:
        with match.at(position.ply):
            now = set(filter(position.is_out, match.seats))
            require(out <= now, f"`is_out` must be true of seats {sorted(out - now)}.")
            out = now
            for seat in out:
                require(not position.prompt(seat), f"Seat {seat} is out, and has a prompt.")


def the_result_adds_up(match: Match) -> None:
    last, entrants = match.positions[-1], match.lineup.entrants
    with match.at(last.ply):
        assert last.result
        for seat in last.result.winners:
            require(seat in match.seats and entrants[seat], f"Seat {seat} won without playing.")
        winnings = last.winnings()  # which raises unless they sum to zero
        if not match.game.ante(match.lineup.options):
            require(not any(winnings), "Coins change hands in a game with no ante.")
        for seat, coins in enumerate(winnings):
            entrant = entrants[seat]
            require(entrant or not coins, f"Seat {seat} has winnings without playing.")
            require(not entrant or -coins <= entrant.coins, f"Seat {seat} lost more than it had.")
