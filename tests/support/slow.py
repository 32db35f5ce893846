"""Slow matches, started without a challenge."""

from django.db import transaction

from games import catalog
from matches.options import options_for
from rooms.play import slow, starting

DAY = 24 * 3600


def user_id(client):
    return client.sign_in["user"]["id"]


def start_slow(site, first, second, game="elemental", **options):
    """Returns the match's id. `first` is on turn."""
    options = options_for(catalog.latest(game), {"turn_days": 1} | options)
    seats = {seat: starting.Seat(user_id(player)) for seat, player in enumerate((first, second))}
    with transaction.atomic():
        return slow.start(game, options, seats, site.processes[0].time).public_id


def record(site, match):
    return site.api("GET", f"matches/{match}/").json()


def ending(site, match):
    result = record(site, match)["result"]
    return result and (result["winners"], result["reason"])


def seconds_left(player):
    """In each of their matches, the most urgent first."""
    return [item["remaining_ms"] / 1000 for item in player.call("my_matches")["matches"]]
