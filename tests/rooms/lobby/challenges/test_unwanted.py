"""Who may challenge whom, and how often."""

import pytest

from accounts.guards import limits
from accounts.models import SiteSettings
from rooms.lobby.challenges import quotas
from rooms.models import Challenge, Room
from tests.support.challenges import (
    DAY,
    SLOW,
    block,
    challenge,
    hears,
    id_of,
    listed,
    offer,
    waiting,
)
from tests.support.client import PASSWORD
from tests.support.friends import befriend
from tests.support.slow import start_slow

UNWELCOME, GONE = (403, "not_accepting"), (404, "challenge_gone")
TOO_MANY, TOO_OFTEN = (409, "too_many_challenges"), (429, "rate_limited")


def withdrawn(sender, recipient, closer=None):
    (closer or sender).call("cancel_challenge", id=challenge(sender, recipient)["id"])


def test_each_player_chooses_who_may_challenge_them(ana, ben, cy):
    befriend(ana, ben)
    assert ana.api("GET", "me/").json()["challenges_from"] == "anybody"
    assert ana.api("PATCH", "me/", {"challenges_from": "all"}).status_code == 400
    changed = ana.api("PATCH", "me/", {"challenges_from": "friends"})
    assert changed.json()["challenges_from"] == "friends"
    assert cy.refused("challenge", username="ana") == UNWELCOME
    challenge(ben, ana)
    ana.api("PATCH", "me/", {"challenges_from": "nobody"})
    assert ben.refused("challenge", username="ana") == UNWELCOME
    assert "challenges_from" not in cy.api("GET", "users/ana/").json()


def test_being_blocked_looks_like_being_ignored(site, ana, ben, cy):
    def experience(recipient):
        """All that Ana is sent while she challenges them for as long as she may."""
        ana.events.clear()
        answers = []
        for _ in range(quotas.TO_STRANGER.unaccepted_a_day):
            sent = challenge(ana, recipient)
            answers += [sent, hears(ana, sent, "open"), len(listed(ana))]
            ana.call("cancel_challenge", id=sent["id"])
            answers.append(hears(ana, sent, "cancelled"))
        unnamed = dict.fromkeys(("id", "to", "to_id"))
        answers = [each | unnamed if isinstance(each, dict) else each for each in answers]
        site.run_jobs()
        refusal = ana.refused("challenge", username=recipient.name)
        return answers, refusal, len(ana.heard("status_changed"))

    block(ben, ana)
    assert experience(ben) == experience(cy)
    assert ben.heard("challenge") == []
    assert ben.api("GET", "me/data/").json()["challenges"] == []
    assert ben.refused("challenge", username="ana") == (403, "blocked")


def test_a_block_hides_an_open_one_and_cancels_the_blockers_own(site, ana, ben):
    accepted = challenge(ana, ben)
    ana.call("join_room", **ben.call("accept_challenge", id=accepted["id"]))
    theirs, own = challenge(ana, ben, options=SLOW), challenge(ben, ana)
    block(ben, ana)
    assert hears(ana, own, "cancelled")
    assert hears(ana, accepted, "cancelled")
    assert ana.event("room_closed")
    assert (listed(ana), listed(ben), waiting(ben)) == ([theirs["id"]], [], 0)
    assert ben.refused("accept_challenge", id=theirs["id"]) == GONE
    ben.api("DELETE", "blocks/ana/")
    assert listed(ben) == [theirs["id"]]


@pytest.mark.parametrize("how", ["ban", "deletion"])
def test_nothing_waits_for_somebody_who_has_gone(mod, ana, ben, cy, how):
    sent, received, code = challenge(ana, ben), challenge(cy, ana), offer(ana)["code"]
    accepted = challenge(ben, ana, game="heroes")
    ana.call("accept_challenge", id=accepted["id"])
    if how == "ban":
        mod.sanction(ana, "ban", browser="")
    else:
        assert len(ana.api("GET", "me/data/").json()["challenges"]) == 4
        ana.api("POST", "me/delete/", {"password": PASSWORD})
        assert not Challenge.objects.exists()
    for player, ended in ((ben, sent), (ben, accepted), (cy, received)):
        assert hears(player, ended, "cancelled")
        assert listed(player) == []
    assert ben.refused("join_room", code=code) == (404, "room_not_found")
    refusal = UNWELCOME if how == "ban" else (404, "player_not_found")
    assert ben.refused("challenge", username="ana", user_id=id_of(ana)) == refusal
    assert not Room.objects.exists()


def test_the_senders_standing_is_checked_again_on_acceptance(site, ana):
    guest = site.player()
    sent = challenge(guest, ana, options=SLOW)
    SiteSettings.objects.update_or_create(defaults={"guests_may_play": False})
    assert ana.refused("accept_challenge", id=sent["id"]) == GONE
    assert hears(guest, sent, "cancelled")
    assert ana.refused("challenge", username=guest.name) == UNWELCOME


def test_a_challenge_follows_a_new_name(ana, ben):
    sent = challenge(ana, ben)
    assert ana.api("PUT", "me/name/", {"username": "anabel"}).status_code == 200
    assert ben.call("challenges")["challenges"][0]["from"] == "anabel"
    ben.call("accept_challenge", id=sent["id"])
    assert ben.call("challenge", username="x", user_id=id_of(ana))["challenge"]["to"] == "anabel"


def test_a_new_name_is_announced_to_those_who_see_it_and_a_block_to_nobody(site, ana, ben, cy):
    def told_since():
        site.run_jobs()
        told = [player for player in (ben, cy, blocker) if player.heard("status_changed")]
        for player in told:
            player.events.clear()
        return told

    blocker = site.player()
    block(blocker, ana)
    start_slow(site, ana, ben)
    for recipient in (cy, blocker):
        challenge(ana, recipient)
    counts = {"turns": 0, "challenges": 1, "requests": 0, "pairings": 0}
    assert cy.api("GET", "me/waiting/").json() == cy.call("status")["waiting"] == counts
    told_since()
    block(ana, ben)
    assert told_since() == []
    ana.api("PUT", "me/name/", {"username": "anabel"})
    assert told_since() == [ben, cy]


def test_a_stranger_has_few_open_and_must_wait_after_two_declines(site, ana, ben):
    sent = [challenge(ana, ben, options={"turn_days": days}) for days in (1, 2, 3)]
    assert ana.refused("challenge", username="ben") == TOO_MANY
    for each in sent[:2]:
        ben.call("cancel_challenge", id=each["id"])
    ana.send("challenge", username="ben")
    refusal = ana.answer()["ret"]
    assert refusal["code"] == "rate_limited"
    assert 0.9 * DAY < refusal["retry_after_ms"] / 1000 <= DAY
    site.pass_time(DAY)
    for _ in range(2):
        withdrawn(ana, ben, closer=ben)
    assert ana.refused("challenge", username="ben") == TOO_OFTEN
    challenge(ben, ana)  # he has changed his mind
    challenge(ana, ben)


def test_friends_bots_and_the_willing_are_not_held_to_those_limits(site, ana, ben, cy):
    befriend(ana, ben)
    for _ in range(6):
        withdrawn(ana, ben, closer=ben)
    for _ in range(6):
        cy.call("accept_challenge", id=challenge(ben, cy, options=SLOW)["id"])
    cy.api("POST", "me/bot/")
    assert len({challenge(ana, cy, options=SLOW)["id"] for _ in range(11)}) == waiting(cy) == 11


def test_fresh_guests_from_one_address_share_a_limit(site, ana, ben):
    for _ in range(2):
        guest = site.player()
        for _ in range(limits.GUESTS_PER_PLAYER.most // 2):
            withdrawn(guest, ana)
        guest.api("POST", "me/delete/")
    guest = site.player()
    assert guest.refused("challenge", username="ana") == TOO_OFTEN
    challenge(guest, ben)
    challenge(ben, ana)


@pytest.mark.parametrize(
    ("name", "refusal"), [("MOST_SENT", TOO_MANY), ("TO_STRANGERS_A_DAY", TOO_OFTEN)]
)
def test_nobody_challenges_everybody(ana, ben, cy, monkeypatch, name, refusal):
    monkeypatch.setattr(quotas, name, 1)
    sent = challenge(ana, ben)
    assert ana.refused("challenge", username=cy.name) == refusal
    ben.call("accept_challenge", id=sent["id"])
    challenge(ana, cy)


def test_strangers_cannot_crowd_friends_out(ana, ben, cy, monkeypatch):
    monkeypatch.setattr(quotas, "MOST_FROM_STRANGERS", 1)
    challenge(ben, ana)
    assert cy.refused("challenge", username="ana") == TOO_MANY
    befriend(cy, ana)
    challenge(cy, ana)
