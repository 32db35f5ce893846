"""Jinhua tables, for tests of open tables and coins."""

from django.db import transaction
from django.db.models import Sum

from matches import coins as book
from matches.models import LedgerRow, Purse
from matches.recording import to_datetime
from tests.matches.stored import MARCH_1


def seat(site, count, **room):
    players = [site.player() for _ in range(count)]
    code = players[0].call("create_room", game="jinhua", **room)["code"]
    for player in players[1:]:
        player.call("join_room", code=code)
    return players


def room_of(player):
    return player.call("look")["room"]


def deal(players):
    """Everybody at the table must be among them. Gives the hand's id."""
    for player in players:
        player.call("ready")
    return dealt(players)


def dealt(players):
    hand = players[0].call("look")["match"]
    assert hand["result"] is None
    for player in players:
        player.event("game_start", lambda start: start["match"] == hand["match"])
    return hand["match"]


def fold(*players):
    for player in players:
        player.call("give_up")


def coins(player):
    return player.api("GET", "me/").json()["coins"]


def leave_with(player, balance):
    """As if they had lost the rest to a bot."""
    user_id = player.sign_in["user"]["id"]
    with transaction.atomic():
        book.open_purses([user_id])
        purse = Purse.objects.get(pk=user_id)
        book._transfer({purse: balance - purse.balance}, "match", to_datetime(MARCH_1))


def ledger(player):
    rows = player.api("GET", f"users/{player.name}/coins/").json()["results"]
    return [(row["kind"], row["amount"], row["balance"]) for row in reversed(rows)]


def assert_books_balance():
    sums = LedgerRow.objects.values_list("match").annotate(Sum("amount"))
    assert {total for _, total in sums} == {0}
    by_user = LedgerRow.objects.exclude(user=None).values_list("user").annotate(Sum("amount"))
    assert dict(by_user) == dict(Purse.objects.values_list("user", "balance"))
