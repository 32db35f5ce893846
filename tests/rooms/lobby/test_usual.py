"""The call `usual_game`."""

from itertools import count

import pytest
from django.db import transaction

from accounts.models import SiteSettings, User
from decks import sets
from games import catalog
from games.interface import Result
from matches import recording
from matches.models import Match
from matches.options import options_for
from tests.decks.small_set import WOLVES, build, publish
from tests.matches.stored import MARCH_1
from tests.support.client import start_match

_minutes = count()


@transaction.atomic
def played(name, game, against, hero=None, *, times=1, pause=0, listed=False, **options):
    """Stores wins, a minute apart. `against` is "stranger", "friend" or a bot's level."""
    rules, own = catalog.latest(game), User.objects.get(username=name)
    other = User.objects.get_or_create(username="Other")[0]
    is_person = against in ("stranger", "friend")
    seats = [
        recording.Participant(0, own.pk, hero=hero),
        recording.Participant(1, other.pk if is_person else None, "" if is_person else against),
    ]
    for _ in range(pause):
        next(_minutes)
    for _ in range(times):
        match = Match(game=game, rules_version=rules.rules_version, quick=against == "stranger")
        match.options, match.listed = options_for(rules, options) | options, listed
        now = MARCH_1 + 60_000 * next(_minutes)
        recording.begin(match, seats, now)
        level = catalog.level_of(rules, options.get("level"))
        recording.finish(match.pk, Result((0,), "won"), 20, now, level=level)


def withhold(*games):
    SiteSettings.objects.update_or_create(defaults={"withheld_games": games})


def usual(player):
    return player.call("usual_game")["usual"]


@pytest.fixture
def ada(site):
    return site.player("Ada")


def test_it_is_the_commonest_of_the_latest_matches_that_the_site_still_offers(ada, site):
    played("Ada", "elemental", "hard", times=20)
    assert usual(ada) == {"game": "elemental", "opponent": "bot", "bot_level": "hard"}
    played("Ada", "heroes", "stranger", "druid", times=4)
    played("Ada", "heroes", "stranger", "shaman")
    played("Ada", "heroes", "easy", "shaman")
    played("Ada", "elemental", "friend", turn_seconds=180)
    assert usual(ada) == {"game": "heroes", "opponent": "stranger", "hero": "druid"}
    assert usual(site.player("Bea")) is None

    played("Ada", "elemental", "friend", times=5, turn_seconds=180)
    assert (usual(ada)["opponent"], usual(ada)["options"]["turn_seconds"]) == ("friend", 180)
    withhold("elemental")
    assert usual(ada)["game"] == "heroes"
    withhold("elemental", "heroes")
    assert usual(ada) is None


def test_an_evening_at_a_table_counts_as_one_match(ada):
    played("Ada", "elemental", "stranger", times=2)
    played("Ada", "jinhua", "friend", times=12, listed=True)
    assert usual(ada)["game"] == "elemental"
    played("Ada", "jinhua", "friend", pause=60, listed=True)
    assert usual(ada) == {"game": "jinhua", "opponent": "stranger"}


def test_levels_lead_to_the_next_and_then_to_an_easy_bot(ada):
    for number in (1, 2):
        played("Ada", catalog.TUTORIAL, "easy", level=number)
        assert (usual(ada)["game"], usual(ada)["level"]["number"]) == (catalog.TUTORIAL, number + 1)
    played("Ada", catalog.TUTORIAL, "easy", level=3)
    offer = usual(ada)
    assert (offer["game"], offer["opponent"], offer["bot_level"]) == ("warbands", "bot", "easy")
    assert offer["deck"]["id"] == next(iter(sets.latest("core").starter_names))
    played("Ada", "elemental", "stranger")
    assert usual(ada) == {"game": "elemental", "opponent": "stranger"}


def test_a_copy_of_a_starter_deck_is_not_taken_for_it_after_an_edit(ada, site):
    publish()
    (starter, *_), bea = ada.api("GET", "sets/core/").json()["decks"], site.player("Bea")
    copy = build(ada, starter["cards"], hero=starter["hero"], name="Copy")
    start_match(ada, bea, game="warbands", deck=copy["id"])
    ada.call("give_up")
    assert usual(ada)["deck"] == {"id": copy["id"], "name": "Copy", "own": True}
    assert usual(bea)["deck"]["id"] == starter["id"]
    edit = {"cards": {}, "draft": True, "revision": copy["revision"]}
    assert ada.api("PATCH", f"decks/{copy['id']}/", edit).status_code == 200
    assert (usual(ada)["broken_deck"], usual(ada)["deck"]["own"]) == ("Copy", False)


def test_the_deck_is_known_again_after_an_edit_and_replaced_when_it_cannot_be_played(ada, site):
    publish()
    pack, imps = build(ada), build(ada, {"Imp": 10}, name="Imps")
    bea = site.player("Bea")
    for deck in (pack, pack, imps):
        start_match(ada, bea, game="warbands", deck=deck["id"])
        ada.call("give_up")
        for player in (bea, ada):
            player.call("leave_room")
    edit = {"name": "Den", "cards": WOLVES | {"Wolf": 4, "Ox": 1}, "revision": pack["revision"]}
    assert ada.api("PATCH", f"decks/{pack['id']}/", edit).status_code == 200
    assert usual(ada)["deck"] == {"id": pack["id"], "name": "Den", "own": True}

    publish(without="Ox")
    offer = usual(ada)
    assert (offer["broken_deck"], offer["hero"], offer["deck"]["own"]) == ("Den", "Druid", False)
    for deck in (pack, imps):
        assert ada.api("DELETE", f"decks/{deck['id']}/").status_code == 204
    assert "broken_deck" not in usual(ada)
    ada.call("queue", game="warbands", deck=usual(ada)["deck"]["id"])
