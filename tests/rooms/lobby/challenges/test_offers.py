"""Slow matches that begin from a link or from the hall."""

from accounts.guards import limits
from decks.models import StoredSet
from matches.models import Match
from rooms.lobby.challenges import quotas
from tests.decks.small_set import LINES, by_player
from tests.support.challenges import DAY, SLOW, block, challenge, id_of, listed, offer

NOT_FOUND = (404, "room_not_found")


def in_hall(player, call="rooms", **args):
    return [each["id"] for each in player.call(call, **args)["offers"]]


def test_a_link_starts_a_match_and_then_leads_to_it(site, ana, ben, cy):
    room = ana.call("create_room")["room"]
    made = ana.call("create_room", options=SLOW, key="a")
    code, offered = made["code"], made["offer"]
    assert (made["role"], made["room"].keys()) == ("host", room.keys())
    assert ana.call("create_room", options=SLOW, key="a")["code"] == code
    assert ana.call("look")["room"]["code"] == room["code"]
    assert ana.call("join_room", code=code)["offer"]["status"] == "open"
    assert (listed(ana, "offers"), listed(ana), in_hall(ben)) == ([offered["id"]], [], [])
    assert ben.refused("accept_challenge", id=offered["id"]) == (404, "challenge_gone")
    assert site.connect().call("check_room", code=code)["offer"]["from"] == "ana"

    taken = ben.call("join_room", code=f"/r/{code}")
    match = taken["match"]["match"]
    assert (taken["role"], ben.call("look")["room"]) == ("guest", None)
    assert ana.event("offer", lambda args: args["offer"]["match"])["offer"]["match"] == match
    for player in (ana, ben):
        assert player.call("join_room", code=code)["match"]["match"] == match
    assert cy.refused("join_room", code=code) == (409, "room_full")
    seen = cy.call("check_room", code=code)["offer"]
    assert (seen["match"], seen["taken_by_id"]) == (match, id_of(ben))
    assert ana.refused("cancel_challenge", id=offered["id"]) == (409, "challenge_accepted")
    (ana if ana.match["prompt"] else ben).call("end_turn", match=match, ply=0)
    assert ana.reach(1)["ply"] == ben.reach(1)["ply"] == 1
    assert (listed(ana, "offers"), Match.objects.get().listed) == ([], False)


def test_a_match_without_spectators_is_not_named_to_others(ana, ben, cy):
    code = offer(ana, SLOW | {"spectators": False})["code"]
    ben.call("join_room", code=code)
    assert ana.call("check_room", code=code)["offer"]["match"]
    assert cy.call("check_room", code=code)["offer"]["match"] is None


def test_a_public_one_stays_in_the_hall_while_its_maker_is_away(site, ana, ben):
    assert in_hall(ben, "enter_hall") == []
    first, second = offer(ana, public=True), offer(ana, public=True, game="heroes")
    site.disconnect(ana)
    site.run_jobs()
    ben.event("hall", lambda hall: len(hall["offers"]) == 2 and hall["online"] == 1)
    ben.events.clear()
    site.pass_time(60)
    assert ben.heard("hall") == []  # time alone is no news
    assert in_hall(ben, game="heroes") == [second["id"]]

    ben.call("join_room", code=second["code"])
    assert Match.objects.get().listed
    assert in_hall(ben) == [first["id"]]
    site.pass_time(7 * DAY)
    assert ben.event("hall", lambda hall: hall["offers"] == [])
    assert ben.refused("join_room", code=first["code"]) == NOT_FOUND


def test_across_a_block_it_is_as_if_withdrawn(site, ana, ben, cy):
    block(ana, ben)
    cy.call("enter_hall")
    for maker, other in ((ana, ben), (ben, ana)):
        other.call("enter_hall")
        offered = offer(maker, public=True)
        site.run_jobs()
        assert cy.event("hall", lambda hall: hall["offers"])
        assert in_hall(other) == in_hall(other, "enter_hall") == []
        for call in ("check_room", "join_room", "watch"):
            assert other.refused(call, code=offered["code"]) == NOT_FOUND
        assert str(offered["id"]) not in "".join(other.received)
        maker.call("cancel_challenge", id=offered["id"])
        assert cy.refused("join_room", code=offered["code"]) == NOT_FOUND


def test_a_guessed_code_counts_as_for_rooms(ana, ben):
    code = offer(ana)["code"]
    for _ in range(limits.CODES_PER_VISITOR.most):
        assert ben.refused("check_room", code=999_999 - (code == "999999")) == NOT_FOUND
    assert ben.refused("join_room", code=code) == (429, "rate_limited")


def test_a_guest_cannot_take_a_rated_one(site, ana):
    code = offer(ana, SLOW | {"rated": True})["code"]
    assert site.player().refused("join_room", code=code) == (403, "registered_only")
    assert len(listed(ana, "offers")) == 1


def test_a_player_has_only_so_many(ana):
    for public, count in ((True, 5), (False, quotas.MOST_OFFERS - 5)):
        for _ in range(count):
            offer(ana, public=public)
        refusal = ana.refused("create_room", options=SLOW, public=public)
        assert refusal == (409, "too_many_challenges")


def test_the_hall_gives_away_no_unlisted_set(ana, ben):
    set_id = by_player("ana", LINES)
    terms = {"game": "warbands", "options": SLOW | {"set": set_id}, "public": True}
    assert ana.refused("create_room", **terms) == (400, "bad_request")
    StoredSet.objects.filter(pk=set_id).update(listed=True)
    offered = offer(ana, **terms)
    assert in_hall(ben) == [offered["id"]]
    StoredSet.objects.filter(pk=set_id).update(listed=False)
    assert in_hall(ben) == []


def test_a_moderator_can_remove_one(mod, ana, ben):
    offered, private = offer(ana, public=True), challenge(ana, ben)
    page = mod.get("rooms/challenge/", q="ana").text
    assert offered["code"] in page
    assert str(private["id"]) not in page
    assert offered["code"] in mod.get(f"rooms/challenge/{offered['id']}/change/").text
    told = mod.told(mod.act("rooms/challenge", "remove", offered["id"]))
    assert told == ["Removed an offer by ana."]
    assert ana.event("offer", lambda args: args["offer"]["status"] == "cancelled")
    assert in_hall(ben) == []
