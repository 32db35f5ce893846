"""Moves play coins. Writes join the caller's transaction, and lock purses in id order."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta

from accounts.models import User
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


def bring(user_ids: Collection[int], now: datetime) -> dict[int, int]:
    """What each can stake, after any top-up. It leaves out those whose last hand is not settled."""
    staked = Player.objects.filter(user__in=user_ids, stake__isnull=False, finished_at=None)
    free = set(user_ids) - set(staked.values_list("user", flat=True))
    balances = dict.fromkeys(free, STARTING_COINS)
    for purse in _locked(free):
        last = purse.topped_up_at
        if purse.balance < TOPPED_UP_TO and (last is None or now - last >= TOP_UP_EVERY):
            purse.topped_up_at = now
            _transfer({purse: TOPPED_UP_TO - purse.balance}, Kind.TOP_UP, now)
        balances[purse.pk] = purse.balance
    return balances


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
