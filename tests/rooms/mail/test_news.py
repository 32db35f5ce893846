import re

import httpx
import pytest
from django.db import connection

from accounts.models import Sanction, SiteSettings
from accounts.models.conduct import FOR_GOOD
from rooms.mail import news
from tests.support.mail import SITE_URL, link_in
from tests.support.slow import start_slow, user_id
from tests.support.tournaments import Cup

HOUR = 3600


def move(site, player, match):
    visit = site.connect(player.sign_in)
    visit.call("end_turn", match=match, ply=visit.call("open_match", match=match)["match"]["ply"])
    site.disconnect(visit)


def test_turns_are_gathered_and_each_is_told_once(post, site):
    ada, bo = post.subscriber(turns=True), site.player("Bo")
    first = start_slow(site, ada, bo)
    assert post.after(300) == []
    second = start_slow(site, ada, bo)
    start_slow(site, bo, ada)
    (letter,) = post.after(310)
    assert letter["Subject"] == "[Battlecards] Your turn in 2 matches"
    assert all(f"{SITE_URL}/play/{match}" in letter.get_content() for match in (first, second))
    assert post.after(2 * HOUR) == []
    move(site, ada, first)
    move(site, bo, first)
    assert post.subjects_after(610) == ["Your turn against Bo"]


def test_on_the_site_a_player_is_told_only_of_deadlines(post, site):
    ada, bo = post.subscriber(turns=True, deadlines=True), site.player("Bo")
    visit = site.connect(ada.sign_in)
    start_slow(site, ada, bo)
    start_slow(site, ada, site.player("Cy"), turn_days=14)
    assert post.after(17 * HOUR) == []
    assert post.subjects_after(HOUR + 10) == ["Your time against Bo is running out"]
    site.disconnect(visit)
    assert post.subjects_after(610) == ["Your turn against Cy"]
    assert post.after(4 * HOUR) == []


def test_a_deadline_is_not_told_to_somebody_who_has_moved(post, site):
    ada = post.subscriber(deadlines=True)
    match = start_slow(site, ada, site.player())
    assert post.after(17 * HOUR) == []
    move(site, ada, match)
    assert post.after(2 * HOUR) == []


def test_only_a_challenge_that_still_waits_is_told(post, site):
    ada = post.subscriber(challenges=True)
    senders = {name: site.player(name) for name in ("Bo", "Cy", "Di")}
    sent = {name: each.call("challenge", username="Ada") for name, each in senders.items()}
    senders["Bo"].call("cancel_challenge", id=sent["Bo"]["challenge"]["id"])
    ada.api("PUT", "blocks/Cy/").raise_for_status()
    assert post.subjects_after(610) == ["Di has challenged you"]
    assert post.after(2 * HOUR) == []


def test_challenges_cannot_fill_an_inbox_or_keep_a_turn_out_of_it(post, site, settings):
    ada, pest = post.subscriber(challenges=True, turns=True), site.player("Pest")
    settings.RATE_LIMITS = False
    counts = []
    for wait in (610, 610, HOUR, HOUR, HOUR, HOUR):
        sent = pest.call("challenge", username="Ada")["challenge"]
        counts.append(len(post.after(wait)))
        pest.call("cancel_challenge", id=sent["id"])
    assert counts == [1, 0, 1, 1, 1, 0]
    start_slow(site, ada, pest)
    assert post.subjects_after(610) == ["Your turn against Pest"]


def test_a_banned_player_is_told_nothing(post, site):
    ada = post.subscriber(turns=True)
    start_slow(site, ada, site.player())
    Sanction.objects.create(user_id=user_id(ada), kind="ban", until=FOR_GOOD)
    assert post.after(610) == []


def test_a_mail_is_in_its_readers_language_and_names_stay_text(post, site):
    SiteSettings.objects.create(name="Club\nBcc: x@example.org")
    ada = post.subscriber(turns=True, language="es")
    start_slow(site, ada, site.player("Ñandú"))
    (letter,) = post.after(610)
    assert letter["Subject"].strip() == "[Club Bcc: x@example.org] Te toca contra Ñandú"
    assert letter["Bcc"] is None


def test_one_post_unsubscribes_even_from_a_private_site_and_a_fetch_does_not(post, site):
    ada, bo = post.subscriber(turns=True, deadlines=True), site.player("Bo")
    SiteSettings.objects.create(members_only=True)
    start_slow(site, ada, bo)
    (letter,) = post.after(610)
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    as_sent = dict(letter.raw_items())["List-Unsubscribe"]  # providers do not decode it
    address = re.fullmatch(rf"\s*<{SITE_URL}(\S+)>", as_sent)[1]
    with httpx.Client(base_url=site.url, trust_env=False) as web:
        page = web.get(address).headers["Location"]
        assert page == link_in(letter, "/mail/unsubscribe/")
        assert web.get(page).status_code == 200
        for wrong in (address[:-3] + "/", "/api/v1/mail/unsubscribe/1-%00/"):
            assert web.post(wrong).status_code == 404
        assert ada.api("GET", "me/mail/").json()["turns"]
        assert web.post(address, data={"List-Unsubscribe": "One-Click"}).status_code == 204
    assert post.after(19 * HOUR) == []


@pytest.mark.django_db
def test_the_look_for_news_reads_by_index():
    if connection.vendor == "postgresql":  # it would scan tables as small as these
        connection.cursor().execute("SET LOCAL enable_seqscan = off")
    turns, challenges = (users.explain() for users in news.users_with_news(1, 2))
    assert "slow_turns_by_start" in turns
    assert "challenges_by_start" in challenges


def test_a_turn_in_a_slow_tournament_is_told_even_against_a_bot(post, site):
    ada = post.subscriber(turns=True)
    cup = Cup(ada, [ada], options={"turn_days": 1})
    assert cup.do("bots", level="easy") == 200
    (pairing,) = cup.start()
    (letter,) = post.after(610)
    assert letter["Subject"] == "[Battlecards] Your turn against Easy bot"
    assert f"{SITE_URL}/play/{pairing['matches'][0]}" in letter.get_content()
