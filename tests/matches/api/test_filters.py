from base64 import urlsafe_b64encode

import pytest

from tests.matches.stored import MARCH_1, store, users

HOUR = 3_600_000


@pytest.mark.parametrize(
    ("query", "hours"),
    [
        ("started_after=2026-03-01", [2, 1, 0]),
        ("started_before=2026-03-01", [-1]),
        ("started_after=2026/03/01", [2, 1, 0]),
        ("started_after=20260301", [2, 1, 0]),
        ("started_after=2026-03-01T00:00:00Z", [2, 1]),
        ("started_after=2026-03-01t00:59:59.999z", [2, 1]),
        ("started_after=2026-03-01 01:00", [2]),
        ("started_after=2026-03-01 01:00:00 UTC", [2]),
        ("started_after=2026-03-01T02:00:00%2B02:00", [2, 1]),
        ("started_after=2026-03-01T02:00:00+02:00", [2, 1]),
        ("started_after=2026-03-01T02:00+0200", [2, 1]),
        ("started_after=2026-02-28T20:00:00-05:00", [2]),
        ("rated=False&game=+ELEMENTAL+&player=&page_size=1000", [2, 1, 0, -1]),
    ],
)
def test_dates_and_values_are_read_as_people_write_them(get, query, hours):
    pair = users("Ada", "Bo")
    at = {store(*pair, at=MARCH_1 + hour * HOUR).public_id: hour for hour in (-1, 0, 1, 2)}
    assert [at[match["id"]] for match in get(f"matches/?{query}")["results"]] == hours


def cursor(text):
    return f"cursor={urlsafe_b64encode(text.encode()).decode()}"


@pytest.mark.parametrize(
    ("query", "hint"),
    [
        ("started_after=01/03/2026", "year first"),
        ("finished_before=2026-02-30", "real date"),
        ("finished_after=0001-01-01", "real date"),
        ("started_before=9999-12-31T23:00:00-05:00", "real date"),
        ("started_before=1772323200", "2026-03-01"),
        ("outcome=won", "win, loss, draw"),
        ("outcome=win", "add `player`"),
        ("opponent=Ada", "add `player`"),
        ("opponent_contains=Ad", "add `player`"),
        ("hero=bard", "scholar, "),
        ("rated=maybe", "boolean"),
        ("playr=Ada", "player, opponent"),
        ("status=live&status=finished", "once"),
        ("page_size=0", "1"),
        (cursor("[false,1500.0,1]"), "link"),
        (cursor(f'[false,"2026-03-01T00:00:00Z",{2**63}]'), "link"),
        (cursor('[false,"0001-01-01T00:00:00+05:00",1]'), "link"),
    ],
)
def test_a_bad_filter_is_named_with_its_fix(get, query, hint):
    name = query.split("=")[0]
    fields = get(f"matches/?{query}", status=400)["fields"]
    assert list(fields) == [name]
    assert hint in fields[name][0]


def test_an_unknown_opponent_is_not_found(get):
    users("Ada")
    assert get("matches/?player=ADA&opponent=nobody", status=404)["code"] == "not_found"
