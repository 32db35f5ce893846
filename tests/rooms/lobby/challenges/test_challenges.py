"""From sending a challenge to its match."""

from unittest.mock import ANY

from decks.models import StoredSet
from matches.models import Match, Player
from rooms.models import Challenge, Room
from rooms.play import slow
from tests.decks.small_set import LINES, WOLVES, build, by_player, publish
from tests.support.challenges import DAY, SLOW, challenge, hears, id_of, listed, waiting
from tests.support.client import start_match

GONE = (404, "challenge_gone")


def test_a_slow_match_starts_when_it_is_accepted_and_only_once(site, ana, ben, cy):
    sent = challenge(ana, ben, game="heroes", options=SLOW | {"rated": True})
    assert sent == {
        **{"id": ANY, "from": "ana", "from_id": id_of(ana), "to": "ben", "to_id": id_of(ben)},
        **{"game": "heroes", "options": ANY, "set": None, "status": "open", "present": []},
        **{"expires_in_ms": 7 * DAY * 1000, "code": None, "match": None},
    }
    assert hears(ana, sent, "open") == hears(ben, sent, "open") == sent
    assert (waiting(ana), waiting(ben), listed(cy)) == (0, 1, [])
    assert cy.refused("accept_challenge", id=sent["id"]) == GONE
    assert cy.refused("cancel_challenge", id=sent["id"]) == GONE
    assert ana.refused("accept_challenge", id=sent["id"]) == (400, "bad_request")

    site.restart()
    ben = site.connect(ben.sign_in)
    start_match(ben, site.player())
    assert listed(ben) == [sent["id"]]
    answer = ben.call("accept_challenge", id=sent["id"])
    assert ben.call("accept_challenge", id=sent["id"]) == answer == {"match": ANY}
    assert hears(ben, sent, "accepted")["match"] == answer["match"]
    ana = site.connect(ana.sign_in)
    assert ana.refused("cancel_challenge", id=sent["id"]) == (409, "challenge_accepted")
    (match,) = ana.call("my_matches")["matches"]
    assert (match["match"], match["options"]) == (answer["match"], sent["options"])
    assert listed(ana) == listed(ben) == []


def test_a_live_match_waits_until_both_are_there_and_ready(site, ana, ben):
    first, second = (hero["name"] for hero in ana.call("games")["games"][1]["heroes"][-2:])
    sent = challenge(ana, ben, game="heroes", hero=first, options={"best_of": 3})
    site.disconnect(ana)
    answer = ben.call("accept_challenge", id=sent["id"], hero=second)
    assert ben.call("accept_challenge", id=sent["id"]) == answer == {"code": ANY}
    assert waiting(ben) == 1
    ben.call("join_room", **answer)
    ben.call("ready")

    ana = site.connect(ana.sign_in)
    (found,) = ana.call("challenges")["challenges"]
    assert (found["status"], found["code"]) == ("accepted", answer["code"])
    assert (found["present"], waiting(ana), waiting(ben)) == ([id_of(ben)], 1, 0)
    assert ana.call("join_room", **answer)["room"]["status"] == "waiting"
    ana.call("ready")
    players = ben.event("game_start")["players"]
    assert {p["username"]: p["hero"] for p in players} == {"ana": first, "ben": second}
    assert listed(ana) == listed(ben) == []
    assert ben.call("accept_challenge", id=sent["id"]) == answer
    late = {"id": sent["id"], "even_if_accepted": True}
    assert ana.refused("cancel_challenge", **late) == (409, "challenge_accepted")


def test_either_side_ends_it_and_a_repeat_changes_nothing(ana, ben):
    for closer, status in ((ana, "cancelled"), (ben, "declined")):
        sent = challenge(ana, ben)
        for player in (closer, ana, ben):
            assert player.call("cancel_challenge", id=sent["id"]) == {}
        assert hears(ana, sent, status) == hears(ben, sent, status)
        assert ben.refused("accept_challenge", id=sent["id"]) == GONE
    assert (listed(ana), listed(ana, "declined"), waiting(ben)) == ([], [sent["id"]], 0)


def test_an_accepted_one_can_be_called_off_or_closed_with_its_room(ana, ben):
    sent = challenge(ana, ben)
    ben.call("join_room", **ben.call("accept_challenge", id=sent["id"]))
    assert ana.refused("cancel_challenge", id=sent["id"]) == (409, "challenge_accepted")
    ana.call("cancel_challenge", id=sent["id"], even_if_accepted=True)
    assert ben.event("room_closed")
    assert hears(ben, sent, "cancelled")

    sent = challenge(ana, ben)
    answer = ben.call("accept_challenge", id=sent["id"])
    (host,) = (p for p in (ana, ben) if p.call("join_room", **answer)["role"] == "host")
    host.call("close_room")
    assert hears(ana, sent, "cancelled")
    assert (listed(ana), Room.objects.count()) == ([], 0)


def test_it_lapses_after_a_week_and_its_room_after_a_day(site, ana, ben):
    ignored, accepted = challenge(ana, ben, options=SLOW), challenge(ana, ben)
    ben.call("join_room", **ben.call("accept_challenge", id=accepted["id"]))
    site.pass_time(DAY - 60)
    assert len(listed(ana)) == 2
    site.pass_time(60)
    assert hears(ana, accepted, "expired")
    assert ben.event("room_closed")
    assert listed(ben) == [ignored["id"]]

    Challenge.objects.filter(pk=ignored["id"]).update(expires_at=0)  # before any sweep finds it
    assert listed(ben) == []
    assert ben.refused("accept_challenge", id=ignored["id"]) == GONE
    unanswered = challenge(ana, ben)
    site.pass_time(7 * DAY)
    assert hears(ana, unanswered, "expired") == hears(ben, unanswered, "expired")
    site.pass_time(7 * DAY)
    assert not Challenge.objects.exists()


def test_sending_it_again_makes_no_second_one(ana, ben):
    sent = challenge(ana, ben, options=SLOW, key="a")
    assert challenge(ana, ben, options=SLOW)["id"] == sent["id"]
    match = ben.call("accept_challenge", id=sent["id"])["match"]
    again = challenge(ana, ben, options=SLOW, key="a")
    assert (again["id"], again["match"]) == (sent["id"], match)
    assert challenge(ana, ben, options=SLOW, key="b")["id"] != sent["id"]


def test_two_who_challenge_each_other_get_one_room(ana, ben):
    there, back = challenge(ana, ben), challenge(ben, ana)
    other = challenge(ben, ana, game="heroes")
    answer = ben.call("accept_challenge", id=there["id"])
    assert ana.call("accept_challenge", id=back["id"]) == answer
    assert listed(ana) == [other["id"], there["id"]]
    assert waiting(ana) == 2


def test_either_may_move_first_and_nobody_passes_the_most_slow_matches(
    ana, ben, monkeypatch, settings
):
    settings.RATE_LIMITS = False
    first = Player.objects.filter(seat=0).values("user").distinct()
    while first.count() < 2:  # or else the limit ends it
        ben.call("accept_challenge", id=challenge(ana, ben, options=SLOW)["id"])

    sent = challenge(ana, ben, options=SLOW)
    monkeypatch.setattr(slow, "MOST_AT_ONCE", Match.objects.count())
    assert ben.refused("accept_challenge", id=sent["id"]) == (409, "too_many_matches")
    assert ben.refused("challenge", username="ana", options=SLOW) == (409, "too_many_matches")
    assert listed(ben) == [sent["id"]]


def test_what_cannot_be_played_is_refused(site, ana, ben):
    guest, rated = site.player(), {"options": {"rated": True}}
    for bad in ({"game": "jinhua"}, {"game": "campaign"}, {"game": "heroes", "hero": "nobody"}):
        assert ana.refused("challenge", username="ben", **bad) == (400, "bad_request")
    assert ana.refused("challenge", username="ANA") == (400, "bad_request")
    for name in ("nobody", "", "\0"):
        assert ana.refused("challenge", username=name) == (404, "player_not_found")
    assert ana.refused("challenge", username=guest.name, **rated) == (403, "registered_only")
    assert guest.refused("challenge", username="ana", **rated) == (403, "registered_only")
    assert not Challenge.objects.exists()
    assert challenge(guest, ana)["to"] == "ana"


def test_decks_are_read_again_at_the_deal(ana, ben):
    publish()
    deck = build(ana)["id"]
    terms = {"game": "warbands", "deck": deck}
    assert ben.refused("challenge", username="ana", **terms) == (400, "bad_deck")
    sent = challenge(ana, ben, options=SLOW, **terms)
    assert ben.refused("accept_challenge", id=sent["id"], deck=deck) == (400, "bad_deck")
    ben.call("accept_challenge", id=sent["id"], hero="shaman")
    seat = Player.objects.get(user=id_of(ana)).seat
    assert Match.objects.get().setup["decks"][seat]["cards"] == WOLVES
    assert deck not in "".join(ben.received)

    slow_one, live_one = challenge(ana, ben, options=SLOW, **terms), challenge(ana, ben, **terms)
    ana.api("DELETE", f"decks/{deck}/")
    assert ben.refused("accept_challenge", id=slow_one["id"]) == GONE
    assert ana.event("deck_refused") == {"deck": deck}
    assert hears(ana, slow_one, "cancelled")
    room = ana.call("join_room", **ben.call("accept_challenge", id=live_one["id"]))["room"]
    assert room["seats"][room["seat"]]["deck"] != deck
    assert ana.event("deck_refused") == {"deck": deck}


def test_a_players_set_is_named_and_must_still_be_there(ana, ben):
    set_id = by_player("ana", LINES)
    terms = {"game": "warbands", "options": SLOW | {"set": set_id}}
    sent = challenge(ana, ben, **terms)
    assert (sent["set"]["id"], sent["set"]["version"]) == (set_id, 1)
    by_player("ana", LINES, set_id=set_id, life=20)
    match = ben.call("open_match", **ben.call("accept_challenge", id=sent["id"]))["match"]
    assert match["view"]["set"] == {"id": set_id, "version": 2}

    sent = challenge(ana, ben, **terms)
    StoredSet.objects.filter(pk=set_id).update(state=StoredSet.State.TAKEN_DOWN)
    assert ben.refused("accept_challenge", id=sent["id"]) == (404, "set_gone")
