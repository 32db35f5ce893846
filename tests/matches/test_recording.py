from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.position import VOIDED
from matches.models import Rating
from tests.matches.stored import SECOND_WINS, annul, store, users


def test_an_annulment_leaves_profiles_as_if_the_match_had_not_been_played(get):
    ada, bo = users("Ada", "Bo")
    states, matches = [], []
    for _ in range(3):
        states.append([get("users/Ada/", bo), get("users/Bo/", ada)])
        matches.append(store(ada, bo, rated=True))
    while matches:
        match = matches.pop()
        assert annul(match)
        assert [get("users/Ada/", bo), get("users/Bo/", ada)] == states.pop()
    record = get(f"matches/{match.public_id}/")
    assert record["result"] == {"winners": [], "reason": "voided"}
    assert record["annulled"]["result"] == {"winners": [0], "reason": "won"}
    assert [(p["outcome"], p["rating_after"]) for p in record["players"]] == [(None, None)] * 2
    assert get("matches/?outcome=win", ada)["results"] == []


def test_annulling_an_older_match_takes_back_its_own_change_only(db):
    ada, bo = users("Ada", "Bo")
    older = store(ada, bo, rated=True)
    gain = Rating.objects.get(user=ada).rating - 1500
    store(ada, bo, SECOND_WINS, rated=True)
    before = Rating.objects.get(user=ada)
    annul(older)
    after = Rating.objects.get(user=ada)
    assert after.rating == pytest.approx(before.rating - gain)
    assert (after.deviation, after.matches) == (before.deviation, 1)


def test_a_live_or_voided_match_cannot_be_annulled(get):
    pair = users("Ada", "Bo")
    for result in (None, VOIDED):
        match = store(*pair, result, rated=True)
        assert not annul(match)
        assert get(f"matches/{match.public_id}/")["annulled"] is None


def test_annulments_at_once_take_effect_once(transactional_db, get):
    pair = users("Ada", "Bo")
    store(*pair, rated=True)
    before = get("users/Ada/")
    match = store(*pair, rated=True)

    def attempt(_):
        try:
            return annul(match)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(attempt, range(4))) == [False, False, False, True]
    assert get("users/Ada/") == before
