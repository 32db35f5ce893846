import random
from urllib.parse import urlencode

import pytest

from games.position import VOIDED
from matches.models import Match, Rating
from matches.recording import to_datetime
from tests.matches.stored import DRAWN, FIRST_WINS, MARCH_1, SECOND_WINS, store, users

HEROES = ["druid", "shaman"]
TOURNAMENTS = ["a" * 16, "b" * 16]


def ids(page):
    return [match["id"] for match in page["results"]]


def walk(get, route, caller, link):
    pages = [get(route, caller)]
    while pages[-1][link]:
        pages.append(get(pages[-1][link], caller))
    return pages


def fits(match, query, caller):
    """The filters' meaning, said the slow way."""
    outcomes = {str(player): player.outcome for player in match.players.all()}
    player = query.get("player") or (caller and caller.username)
    heroes = {str(player): player.hero for player in match.players.all()}
    if not query.keys() & {"player", "opponent", "opponent_contains", "outcome"}:
        player = None
    tests = {
        "hero": lambda hero: heroes.get(player) == hero if player else hero in heroes.values(),
        "opponent_contains": lambda part: (
            player in outcomes and any(part.lower() in n.lower() for n in outcomes if n != player)
        ),
        "player": lambda name: name in outcomes,
        "opponent": lambda name: name != player and {name, player} <= set(outcomes),
        "outcome": lambda outcome: outcomes.get(player) == outcome,
        "status": lambda status: match.status == status,
        "rated": lambda rated: match.rated == rated,
        "game": lambda game: match.game == game,
        "tournament": lambda public_id: match.tournament == public_id,
        "started_after": lambda time: match.started_at > time,
        "started_before": lambda time: match.started_at < time,
        "finished_after": lambda time: match.finished_at and match.finished_at > time,
        "finished_before": lambda time: match.finished_at and match.finished_at < time,
    }
    visible = match.listed or "tournament" in query or (caller and caller.username in outcomes)
    return visible and all(tests[name](value) for name, value in query.items())


def test_any_mix_of_filters_pages_both_ways_through_exactly_what_fits(get):
    chance, people = random.Random(5), users("Ada", "Bo", "Cy")
    for _ in range(60):
        store(
            *(pair := chance.sample([*people, None], 2)),
            chance.choice([FIRST_WINS, SECOND_WINS, DRAWN, VOIDED, None]),
            at=MARCH_1 + 1000 * chance.randrange(20),  # few, so that many tie
            lasts=1000 * chance.randrange(5),
            listed=chance.random() < 0.5,
            rated=all(pair) and chance.random() < 0.3,
            heroes=chance.choice([(None, None), *[chance.choices(HEROES, k=2)] * 3]),
        )
    for match in Match.objects.order_by("pk"):
        match.tournament = chance.choice([None, *TOURNAMENTS])
        match.save()
    matches = list(Match.objects.prefetch_related("players__user"))
    names = [person.username for person in people]
    times = [to_datetime(MARCH_1 + 1000 * second) for second in range(22)]
    choices = {
        "player": names,
        "opponent": [*names, "Easy bot"],
        "outcome": ["win", "loss", "draw"],
    }
    choices |= {"hero": HEROES, "opponent_contains": ["BO", "a", "y", "easy b", "%"]}
    choices |= {"status": ["live", "finished"], "rated": [True, False], "game": ["elemental"]}
    choices |= {f"{a}_{b}": times for a in ("started", "finished") for b in ("after", "before")}
    choices |= {"tournament": TOURNAMENTS}
    found = 0
    for _ in range(160):
        caller = chance.choice([*people, None])
        picked = chance.sample(list(choices), chance.randrange(4))
        picked += ["tournament"] * (chance.random() < 0.15)
        picked += ["player"] * (
            caller is None and bool({"opponent", "opponent_contains", "outcome"} & set(picked))
        )
        query = {name: chance.choice(choices[name]) for name in picked}
        order = "finished_at" if any("finished" in name for name in query) else "started_at"
        fitting = [match for match in matches if fits(match, query, caller)]
        fitting.sort(key=lambda match: (getattr(match, order), match.pk), reverse=True)
        pages = walk(get, f"matches/?page_size=9&{urlencode(query)}", caller, "next")
        assert [pk for page in pages for pk in ids(page)] == [m.public_id for m in fitting], query
        assert pages[0]["previous"] is None
        if len(pages) > 1:
            back = walk(get, pages[-1]["previous"], caller, "previous")
            assert [ids(page) for page in back] == [ids(page) for page in pages[-2::-1]], query
        found += len(fitting)
    assert found > 900


def test_previous_finds_matches_that_were_added_since(get):
    pair = users("Ada", "Bo")
    old = [store(*pair).public_id for _ in range(2)]
    second = get(get("matches/?page_size=1")["next"])
    new = store(*pair).public_id
    assert [ids(page) for page in walk(get, second["previous"], None, "previous")] == [
        old[1:],
        [new],
    ]


@pytest.mark.parametrize(
    ("route", "queries"),
    [
        ("matches/", 7),
        ("matches/?status=live", 7),
        ("matches/?player=Ada", 5),
        ("matches/?player=Bo&outcome=loss", 7),
        ("matches/?opponent=Bo", 6),
        ("matches/?opponent_contains=b", 4),
        ("users/Bo/", 8),
        ("leaderboard/", 3),
    ],
)
def test_the_number_of_queries_is_fixed(get, django_assert_num_queries, route, queries):
    ada, bo = users("Ada", "Bo")
    for more in (1, 12):
        for number in range(more):
            store(ada, bo, rated=True)
            store(ada, *users(f"Other-{more}-{number}"), None)
        Rating.objects.update(provisional=False, deviation=50, played_at=None)
        with django_assert_num_queries(queries):
            get(route, ada)
