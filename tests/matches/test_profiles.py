import pytest

from games.position import VOIDED
from matches import profiles, tallies
from tests.matches.stored import DRAWN, SECOND_WINS, annul, store, users


def tally(wins, losses, draws):
    counts = {"wins": wins, "losses": losses, "draws": draws}
    return [{"game": "elemental", "played": wins + losses + draws} | counts]


def test_a_profile_counts_results_and_shows_head_to_head_to_the_rival_alone(get):
    ada, bo, cy = users("Ada", "Bo", "Cy")
    store(ada, bo)
    store(bo, ada, SECOND_WINS, listed=False)
    store(ada, bo, DRAWN)
    store(None, ada)
    store(ada, None, plies=9)
    store(ada, bo, VOIDED)
    store(ada, bo, None)
    profile = get("users/ADA/", bo)
    assert (profile["matches_played"], profile["records"]) == (5, tally(3, 1, 1))
    assert profile["head_to_head"] == tally(2, 0, 1)
    assert get("users/Bo/", ada)["head_to_head"] == tally(0, 2, 1)
    assert [get("users/Ada/", who)["head_to_head"] for who in (cy, ada, None)] == [[], None, None]
    assert (profile["experience"], profile["level"], profile["next_level_at"]) == (90, 1, 100)
    assert "email" not in profile
    store(bo, ada)
    mine = get("me/", ada)
    assert (mine["level"], mine["level_starts_at"], mine["next_level_at"]) == (2, 100, 300)


def test_results_by_hero_count_each_match_once_and_lose_an_annulled_one(get):
    ada, bo = users("Ada", "Bo")
    store(ada, bo, heroes=("druid", "druid"))
    store(bo, ada, DRAWN, heroes=("shaman", "druid"), listed=False)
    store(None, ada, heroes=("druid", "scholar"))
    annul(store(ada, bo, heroes=("shaman", "druid")))
    profile = get("users/Ada/", bo)
    assert profile["hero_records"] == [
        tally(1, 0, 1)[0] | {"hero": "druid"},
        tally(0, 1, 0)[0] | {"hero": "scholar"},
    ]
    assert (profile["records"], profile["head_to_head"]) == (tally(1, 1, 1), tally(1, 0, 1))
    assert (profile["matches_played"], profile["experience"]) == (3, 60)


def test_each_level_begins_where_it_is_said_to():
    for level in range(2, 200):
        start = tallies.start_of(level)
        assert (tallies.level_at(start - 1), tallies.level_at(start)) == (level - 1, level)


def test_the_chart_holds_the_latest_rated_matches_oldest_first(get, monkeypatch):
    monkeypatch.setattr(profiles, "CHART_POINTS", 3)
    pair = users("Ada", "Bo")
    played = [get(f"matches/{store(*pair, rated=True).public_id}/") for _ in range(4)]
    store(*pair)
    points = [{"time": m["finished_at"], "rating": m["players"][0]["rating_after"]} for m in played]
    assert get("users/Ada/")["rating_history"] == [{"game": "elemental", "points": points[1:]}]


def test_after_an_annulment_the_chart_ends_at_the_rating_and_has_no_trace_of_the_match(get):
    ada, bo = users("Ada", "Bo")
    lost = store(ada, bo, SECOND_WINS, rated=True)
    later = [store(ada, bo, rated=True) for _ in range(2)]
    annul(lost)
    profile = get("users/Ada/")
    seats = [get(f"matches/{match}/")["players"][0] for match in later]
    gains = [seat["rating_after"] - seat["rating_before"] for seat in seats]
    rating = profile["ratings"][0]["rating"]
    assert rating == pytest.approx(1500 + sum(gains), abs=1)
    points = profile["rating_history"][0]["points"]
    assert [point["rating"] for point in points] == [rating - gains[1], rating]
