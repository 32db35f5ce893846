"""Checks that coins and ratings are what the matches make them."""

from collections import Counter
from collections.abc import Iterator

from bench.chaos.record import Record
from bench.chaos.stored import Stored


def wrong_coins(record: Record, stored: Stored) -> Iterator[str]:
    balances: Counter[str] = Counter()
    sums: Counter[str | None] = Counter()
    paid: dict[tuple[str, str], list[int]] = {}
    for username, name, amount, balance in record.books.ledger:
        sums[name] += amount
        if username is None:
            continue
        if name:
            paid.setdefault((name, username), []).append(amount)
            if stored[name].setup["coins"][stored[name].seats[username]] != balances[username]:
                yield f"{name}: {username} was not dealt in with {balances[username]}"
        balances[username] += amount
        if not 0 <= balance == balances[username]:
            yield f"{username}: a row says {balance}, and those up to it {balances[username]}"
    if dict(balances) != record.books.purses:
        yield "the purses are not the sums of their rows"
    yield from (f"{name}: its rows sum to {total}" for name, total in sums.items() if total)
    for name, match in stored.items():
        winnings = match.positions[-1].winnings()
        for username, seat in match.seats.items():
            if paid.get((name, username)) != ([winnings[seat]] if winnings else None):
                yield f"{name}: {username} was paid {paid.get((name, username))} of {winnings}"


def wrong_ratings(record: Record, stored: Stored) -> Iterator[str]:
    played = Counter(
        (username, match.game)
        for match in stored.values()
        if match.options.get("rated") and match.result and match.result["reason"] != "voided"
        for username in match.seats
    )
    for key in played.keys() | record.books.rated.keys():
        if played[key] != record.books.rated.get(key, 0):
            yield f"{key}: {played[key]} rated matches, {record.books.rated.get(key)} in the rating"
