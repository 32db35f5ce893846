"""On two processes with one database, on whichever stack the suite runs."""

import pytest

from accounts.refusals import Refusal
from matches.models import Match
from rooms.lobby.challenges import accepting, sending
from rooms.lobby.change import commit
from rooms.lobby.choices import NO_CHOICE
from rooms.lobby.hall import chat
from rooms.models import Challenge, Line, Room
from tests.support.challenges import SLOW, challenge, hears, id_of, offer
from tests.support.client import PASSWORD

ROUNDS = 6


@pytest.fixture
def processes(settings):
    settings.RATE_LIMITS = False
    return 2


def at_once(turn, *calls):
    """Each is `(client, name, args)`. Who sends first depends on `turn`."""
    for client, name, args in calls[:: 1 if turn % 2 else -1]:
        client.send(name, **args)
    answers = [client.answer() for client, *_ in calls]
    return [answer["ret"]["code"] if answer["err"] else answer["ret"] for answer in answers]


@pytest.mark.parametrize(("options", "made"), [(SLOW, Match), ({}, Room)])
def test_of_accepting_and_cancelling_one_wins(ana, ben, options, made):
    for turn in range(ROUNDS):
        sent, before = challenge(ana, ben, options=options), made.objects.count()
        which = {"id": sent["id"]}
        accepted, cancelled = at_once(
            turn, (ben, "accept_challenge", which), (ana, "cancel_challenge", which)
        )
        was_cancelled = cancelled == {}
        assert (accepted == "challenge_gone") == was_cancelled
        assert was_cancelled or cancelled == "challenge_accepted"
        assert made.objects.count() == before + (not was_cancelled)
        for player in (ana, ben):
            assert hears(player, sent, "cancelled" if was_cancelled else "accepted")


def test_one_of_two_people_takes_an_offer(ana, ben, cy):
    assert ben.url != cy.url
    for turn in range(ROUNDS):
        code = {"code": offer(ana)["code"]}
        answers = at_once(turn, (ben, "join_room", code), (cy, "join_room", code))
        assert answers.count("room_full") == 1
        assert Match.objects.count() == turn + 1


def test_of_taking_and_withdrawing_one_wins(ana, ben):
    for turn in range(ROUNDS):
        offered, before = offer(ana), Match.objects.count()
        taken, withdrawn = at_once(
            turn,
            (ben, "join_room", {"code": offered["code"]}),
            (ana, "cancel_challenge", {"id": offered["id"]}),
        )
        assert (taken == "room_not_found") == (withdrawn == {})
        assert Match.objects.count() == before + (withdrawn == "challenge_accepted")


def test_two_tabs_send_one_challenge_and_accept_it_once(site, ana, ben):
    tabs = {player: [player, site.connect(player.sign_in)] for player in (ben, ana)}
    assert all(one.url != other.url for one, other in tabs.values())
    for turn in range(ROUNDS):
        args = {"username": "ben", "options": SLOW, "key": f"k{turn}"}
        sent = at_once(turn, *((tab, "challenge", args) for tab in tabs[ana]))
        which = {"id": sent[0]["challenge"]["id"]}
        one, other = at_once(turn, *((tab, "accept_challenge", which) for tab in tabs[ben]))
        assert one == other
        assert Challenge.objects.count() == Match.objects.count() == turn + 1


def test_two_who_challenge_each_other_and_both_accept_play_one_match(ana, ben):
    for turn in range(ROUNDS):
        there, back = at_once(
            turn,
            (ana, "challenge", {"username": "ben", "options": SLOW}),
            (ben, "challenge", {"username": "ana", "options": SLOW}),
        )
        one, other = at_once(
            turn,
            (ben, "accept_challenge", {"id": there["challenge"]["id"]}),
            (ana, "accept_challenge", {"id": back["challenge"]["id"]}),
        )
        assert one == other
        assert Match.objects.count() == turn + 1


def test_of_the_last_ready_and_calling_off_one_wins(site, ana, ben):
    for turn in range(ROUNDS):
        which = {"id": challenge(ana, ben)["id"]}
        code = ben.call("accept_challenge", **which)
        for player in (ana, ben):
            player.call("join_room", **code)
        ana.call("ready")
        ready, called_off = at_once(
            turn, (ben, "ready", {}), (ana, "cancel_challenge", which | {"even_if_accepted": True})
        )
        assert (ready, called_off) in (({}, "challenge_accepted"), ("not_in_room", {}))
        assert Match.objects.filter(status="live").count() == (ready == {})
        if ready == {}:
            ben.call("give_up")


def test_a_call_that_is_overtaken_by_its_accounts_deletion_stores_nothing(site, ana, ben):
    time, offered = site.processes[0].time, offer(ben)
    request = sending.Request("elemental", offered["options"], NO_CHOICE, "127.0.0.1", None)
    ana.api("POST", "me/delete/", {"password": PASSWORD}).raise_for_status()
    for steps in (
        (sending.challenge, request, "ben", None),
        (sending.offer, request, True),
        (accepting.take, offered["id"], NO_CHOICE),
    ):
        with pytest.raises(Refusal, match="bad_token"):
            commit(id_of(ana), time, *steps)
    with pytest.raises(Refusal, match="bad_token"):
        chat.shout(id_of(ana), "Still here", time.now())
    assert Challenge.objects.get().status == "open"
    assert Match.objects.count() == Line.objects.count() == 0
