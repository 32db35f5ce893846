"""An open page shows what a reload would."""

from datetime import timedelta
from random import Random

from playwright.sync_api import expect

from accounts.models import Sanction, User
from battlecards.moderation import actions
from matches.models import Match
from rooms.models import Line
from tests.browser.chromium import with_database
from tests.browser.person import OUTAGE
from tests.browser.wire import Wire
from tests.support.client import PASSWORD, both_move, play, start_match

DAY = timedelta(days=1)


def moderate(action, *args):
    with_database(lambda: action(User.objects.get(username="Mod"), *args))


def impose(name, kind):
    user = with_database(lambda: User.objects.get(username=name))
    sanction = Sanction(user=user, kind=kind, reason="Be kind.")
    moderate(actions.sanction, sanction, DAY, False, False)
    return sanction


def seat_with(visitor, site, rival, **room):
    """Ada's page in a room, with its wire and another socket of hers."""
    ada = visitor()
    wire, socket = Wire(ada.page), site.connect(ada.register("Ada"))
    code = socket.call("create_room", **room)["code"]
    rival.call("join_room", code=code)
    ada.page.goto(f"/r/{code}")
    return ada, wire, socket


def test_the_list_of_moves_is_whole_in_a_new_tab_and_after_a_gap(visitor, site):
    rival = site.player("Bo")
    ada, wire, socket = seat_with(visitor, site, rival, options={"turn_seconds": 600})
    socket.call("look")
    ada.reaches(0)
    moves, clock = ada.page.locator(".log li"), ada.page.locator(".plate.running .time")
    play([socket, rival], Random(1), moves=4)
    ada.reaches(4)
    seen_live = moves.all_text_contents()

    wire.is_down = True
    play([socket, rival], Random(1), moves=5)
    ada.excuse(OUTAGE)
    ada.page.route("**/healthz", lambda route: route.fulfill(status=503))
    sockets = wire.sockets
    wire.come_back()
    expect(ada.notice).to_have_text("The server is unavailable. Reconnecting…")
    expect(clock).to_have_text("–:––")
    assert wire.sockets == sockets
    ada.page.unroute("**/healthz")
    ada.reaches(9)
    expect(moves).to_have_count(len(seen_live) + 5)
    expect(clock).not_to_have_text("–:––")
    assert set(seen_live) <= set(moves.all_text_contents())

    tab = ada.new_tab()
    tab.page.goto(ada.page.url)
    expect(tab.page.locator(".log li")).to_have_text(moves.all_text_contents())

    tab.press("Give up")
    rival.call("give_up")
    expect(tab.result).to_contain_text("You won!")
    expect(tab.page.locator("#confirm")).to_be_hidden()

    tab.press("Seats")
    tab.page.locator("#close").click()
    tab.press("Close the room")
    ada.sees("The room was closed")


def test_a_page_catches_up_with_moderators_and_other_tabs(mod, visitor, site):
    rival = site.player("Bo")
    ada, wire, socket = seat_with(visitor, site, rival, start="host")
    for text in ("Rude", "Hello"):
        rival.call("say", text=text)
    expect(ada.chat).to_have_text(["Bo Rude", "Bo Hello"])
    dialog, refusal = ada.page.get_by_role("alertdialog"), ada.page.locator("#chat-form-error")

    wire.is_down = True
    moderate(actions.hide_line, with_database(lambda: Line.objects.get(text="Rude")))
    moderate(actions.announce, "New cards on Friday.", DAY)
    mute = impose("Ada", "mute")
    socket.event("sanction")
    wire.come_back()
    expect(dialog).to_contain_text("You have been muted")
    expect(ada.chat).to_have_text(["Bo Hello"])
    expect(ada.page.locator("#announcement-text")).to_have_text("New cards on Friday.")

    socket.api("POST", f"me/sanctions/{mute.pk}/seen/")
    expect(dialog).to_be_hidden()
    ada.say("Let me speak")
    expect(refusal).to_contain_text("You cannot chat")
    moderate(actions.lift, mute)
    expect(refusal).to_be_empty()

    ada.chat.get_by_role("button", name="Bo").click()
    expect(ada.button("Block Bo")).to_be_visible()
    socket.api("PUT", "blocks/Bo/")
    expect(ada.button("Unblock Bo")).to_be_visible()
    expect(ada.chat).to_have_count(0)
    socket.api("DELETE", "blocks/Bo/")
    expect(ada.button("Block Bo")).to_be_visible()
    expect(ada.chat).to_have_text(["Bo Hello"])

    for address in ("/history/", "/leaderboard/"):
        ada.page.goto(address)
        assert ada.name == "Ada"
        warning = impose("Ada", "warn")
        expect(dialog).to_contain_text("A warning")
        moderate(actions.lift, warning)
        expect(dialog).to_be_hidden()


def test_a_guest_who_has_registered_can_still_be_reported_and_blocked(visitor, site):
    guest = site.player()
    ada, _, socket = seat_with(visitor, site, guest, start="host")
    guest.call("say", text="Rude")
    expect(ada.chat).to_have_count(1)
    guest.call("leave_room")
    ada.sees(f"{guest.name} left the room.")
    ada.chat.get_by_role("button", name=guest.name).click()
    account = {"username": "Troll", "password": PASSWORD}
    assert guest.api("POST", "auth/upgrade/", account).status_code == 200

    ada.press("Report this line")
    ada.press("Send the report")
    ada.sees("A moderator will look")
    ada.chat.get_by_role("button", name=guest.name).click()
    ada.press(f"Block {guest.name}")
    expect(ada.chat).to_have_count(0)
    assert [user["username"] for user in socket.api("GET", "blocks/").json()["results"]] == [
        "Troll"
    ]


def test_a_leaderboard_and_a_replay_catch_up_after_a_gap(mod, visitor, site):
    ada = visitor()
    wire, players = Wire(ada.page), [site.player("Bo"), site.player("Cy")]
    ada.register("Ada")
    ada.page.goto("/leaderboard/")
    expect(ada.page.locator("#no-leaders")).to_be_visible()
    wire.wait_for_greetings(1)
    start_match(*players, options={"rated": True, "turn_seconds": 600})
    both_move(*players)
    players[0].call("give_up")
    wire.come_back()
    expect(ada.page.locator("#provisional a")).to_have_text(["Cy", "Bo"])

    match_id, greetings = players[0].match["match"], wire.greetings
    ada.page.goto(f"/m/{match_id}")
    expect(ada.board).to_be_visible()
    wire.wait_for_greetings(greetings + 1)
    moderate(actions.void_match, with_database(lambda: Match.objects.get(public_id=match_id)))
    wire.come_back()
    expect(ada.page.locator("#match-details")).to_contain_text("annulled", ignore_case=True)


def test_a_search_ends_when_another_tab_cancels_it(visitor, site):
    ada = visitor()
    other_tab = site.connect(ada.register("Ada"))
    ada.page.goto("/")
    ada.press("Quick match")
    expect(ada.page.locator("#searching")).to_be_visible()
    other_tab.call("leave_queue")
    ada.sees("The search was stopped in another tab.")
    ada.press("Quick match")
    expect(ada.page.locator("#searching")).to_be_visible()
    other_tab.call("queue", game="heroes")
    expect(ada.page.locator("#searching")).to_be_hidden()
