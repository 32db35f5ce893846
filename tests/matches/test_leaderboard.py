from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Sanction, User
from matches.models import Rating
from tests.matches.stored import store, users


def rate(name, rating, deviation=60, days_ago=0):
    return Rating.objects.create(
        user=User.objects.create(username=name),
        game="elemental",
        rating=rating,
        deviation=deviation,
        provisional=deviation > 110,
        matches=20,
        played_at=timezone.now() - timedelta(days=days_ago),
    )


def names(page):
    return [row["username"] for row in page["results"]]


# Five days add (0.06 * 173.7178)² to the square, so 60 grows to 110 in 391.2 days.
@pytest.mark.parametrize(
    ("days", "deviation", "provisional"),
    [(0, 60, False), (100, 76, False), (391, 110, False), (392, 110, True), (9000, 350, True)],
)
def test_a_deviation_grows_while_its_player_is_away(get, days, deviation, provisional):
    rate("Ada", 1800, days_ago=days)
    profile = get("users/Ada/")
    (own,) = profile["ratings"]
    assert (own["deviation"], own["provisional"]) == (deviation, provisional)
    leader = own | {"user_id": profile["id"], "username": "Ada"}
    assert get(f"leaderboard/?provisional={provisional}")["results"] == [leader]
    assert names(get(f"leaderboard/?provisional={not provisional}")) == []


def test_a_match_begins_with_the_rating_as_it_stands_then(get):
    ada = rate("Ada", 1800, days_ago=2000).user
    match = store(ada, *users("Bo"), None, rated=True)
    assert get(f"matches/{match}/")["players"][0]["provisional"] is True


def test_a_banned_player_is_not_listed_while_the_ban_lasts(get):
    for name, deviation in (("Cheat", 60), ("Newcomer", 200)):
        until = timezone.now() + timedelta(days=1)
        Sanction.objects.create(user=rate(name, 2000, deviation).user, kind="ban", until=until)
    rate("Ada", 1500)
    assert (names(get("leaderboard/")), names(get("leaderboard/?provisional=1"))) == (["Ada"], [])
    Sanction.objects.update(until=timezone.now())
    assert names(get("leaderboard/")) == ["Cheat", "Ada"]


def test_provisional_ratings_are_listed_apart_page_by_page(get):
    for name, rating, deviation in [("A1", 1400, 200), ("B1", 1900, 300), ("C1", 1600, 111)]:
        rate(name, rating, deviation)
    rate("Settled", 1700)
    Rating.objects.create(user=users("Annulled")[0], game="elemental")
    first = get("leaderboard/?provisional=true&page_size=2")
    assert names(first) + names(get(first["next"])) == ["B1", "C1", "A1"]
