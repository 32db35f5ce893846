"""Moves play coins. Writes join the caller's transaction, and lock purses in id order."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from django.db.models import QuerySet

from accounts.models import User
from games.interface import Json
from matches.models import LedgerRow, Player, Purse

STARTING_COINS = 10_000
BOT_COINS = 10_000  # for each hand, from the house
TOPPED_UP_TO = 1000
TOP_UP_EVERY = timedelta(days=1)

Kind = LedgerRow.Kind


def balance_of(user_id: int) -> int:
    purse = Purse.objects.filter(pk=user_id).first()
    return purse.balance if purse else STARTING_COINS


def first_row(user: User) -> LedgerRow:
    """What a ledger shows until its purse is opened."""
    return LedgerRow(
        amount=STARTING_COINS, balance=STARTING_COINS, kind=Kind.START, at=user.date_joined
    )


def staked(user_ids: Collection[int], apart_from: int | None = None) -> set[int]:
    """Those whose coins are in a match that is not over, even if they have folded and left it."""
    seats = unsettled().filter(user__in=user_ids).values_list("user", "match")
    return {user_id for user_id, match_id in seats if match_id != apart_from}


def unsettled() -> QuerySet[Player]:
    return Player.objects.filter(stake__isnull=False, finished_at=None)


def bring(user_ids: Collection[int], ante: int, now: datetime) -> dict[int, int]:
    """What each can stake, after any top-up. It leaves out those whose last hand is not settled."""
    free = set(user_ids) - staked(user_ids)
    balances = dict.fromkeys(free, STARTING_COINS)
    for purse in _locked(free):
        if purse.balance < ante <= TOPPED_UP_TO and not _wait(purse, now):
            purse.topped_up_at = now
            _transfer({purse: TOPPED_UP_TO - purse.balance}, Kind.TOP_UP, now)
        balances[purse.pk] = purse.balance
    return balances


def wait_for_top_up(user_id: int, now: datetime) -> timedelta:
    return _wait(Purse.objects.filter(pk=user_id).first(), now)


def describe(user_id: int, now: datetime) -> Json:
    # Read first, so that a match which ends meanwhile cannot pass an old balance off as final.
    in_play = bool(staked([user_id]))
    latest = LedgerRow.objects.filter(user=user_id).order_by("pk").last()
    return {
        "balance": latest.balance if latest else STARTING_COINS,
        "staked": in_play,
        "topped_up": bool(latest and latest.kind == Kind.TOP_UP),
        "top_up_to": TOPPED_UP_TO,
        "top_up_in_ms": wait_for_top_up(user_id, now) // timedelta(milliseconds=1),
    }


def open_purses(user_ids: Collection[int]) -> None:
    opened = Purse.objects.filter(pk__in=user_ids).values("pk")
    for user in User.objects.filter(pk__in=user_ids).exclude(pk__in=opened):
        _transfer({Purse(user=user): STARTING_COINS}, Kind.START, user.date_joined)


def settle(players: Sequence[Player], now: datetime) -> None:
    won = {player.user_id: player.coins or 0 for player in players if player.user_id}
    amounts = {purse: won[purse.pk] for purse in _locked(won)}
    _transfer(amounts, Kind.MATCH, now, players[0].match_id)


def put_back(match_id: int, now: datetime) -> None:
    rows = LedgerRow.objects.filter(match=match_id)
    paid = {row.user_id: row.amount for row in rows if row.user_id}
    _transfer({purse: -paid[purse.pk] for purse in _locked(paid)}, Kind.VOID, now, match_id)


def _wait(purse: Purse | None, now: datetime) -> timedelta:
    if purse is None or purse.topped_up_at is None:
        return timedelta()
    return max(timedelta(), purse.topped_up_at + TOP_UP_EVERY - now)


def _locked(user_ids: Collection[int]) -> list[Purse]:
    return list(Purse.objects.filter(pk__in=user_ids).select_for_update().order_by("pk"))


def _transfer(
    amounts: Mapping[Purse, int], kind: str, at: datetime, match_id: int | None = None
) -> None:
    """The house takes the other side: the bots' share, and whatever a purse cannot pay."""
    common = {"kind": kind, "at": at, "match_id": match_id}
    rows = []
    for purse, wanted in amounts.items():
        amount = max(wanted, -purse.balance)
        purse.balance += amount
        purse.save()
        rows.append(LedgerRow(user_id=purse.pk, amount=amount, balance=purse.balance, **common))
    if from_the_house := sum(row.amount for row in rows):
        rows.append(LedgerRow(amount=-from_the_house, **common))
    LedgerRow.objects.bulk_create(rows)
