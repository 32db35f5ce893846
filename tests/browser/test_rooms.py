from playwright.sync_api import expect

from tests.browser.layout import assert_board_fits
from tests.browser.person import PHONE, play
from tests.browser.wire import Wire


def test_every_way_into_and_out_of_a_room_says_what_happened(visitor):
    host, friend, third = visitor(), visitor(PHONE), visitor()
    host.become_guest()
    link = host.create_room()
    code = link[-6:]

    # As on a home network's plain-http address.
    host.page.evaluate("delete Navigator.prototype.clipboard")
    host.press("Copy link")
    host.sees("Link copied.")
    host.page.get_by_role("link", name="Battlecards").click()
    host.page.get_by_label("Room code or link").click()
    host.page.keyboard.press("ControlOrMeta+V")
    expect(host.page.get_by_label("Room code or link")).to_have_value(link)
    host.press("Join the room")
    expect(host.page).to_have_url(link)

    friend.page.goto(link)
    friend.page.get_by_role("link", name="Or use your account").click()
    friend.page.get_by_role("link", name="Create an account").click()
    friend.fill_account("Bea")
    expect(host.page.locator("#seats")).to_contain_text("Bea")

    third.page.goto(f"{link}.")
    third.sees("This room is full")
    third.page.goto("/")
    third.create_room()
    friend.press("Leave")
    host.sees("Waiting for a player")
    third.page.goto(link)
    third.sees("You are in another room")
    third.press("Leave it and join this one")
    expect(host.page.locator("#seats")).to_contain_text(third.name)

    host.press("Close room")
    host.press("Close the room")
    third.sees("The room was closed")
    third.page.reload()
    third.sees("The room was closed")
    third.page.goto("about:blank")
    third.page.goto(link)
    third.sees("No such room")
    friend.page.get_by_label("Room code or link").fill(f"{code[:3]} {code[3:]}")
    friend.press("Join the room")
    expect(friend.page.locator("#join-error")).to_contain_text("room")

    friend.excuse("status of 404")
    friend.page.goto("/r/12345")
    friend.sees("This page does not exist")
    friend.page.goto("/m/nothing")
    friend.sees("No such match")


def test_a_host_arranges_a_public_room_and_a_stranger_watches_it(visitor, site):
    host, fan, rival = visitor(), visitor(PHONE), site.player("Bea")
    wire = Wire(fan.page)
    fan.page.goto("/")
    fan.sees("to speak in the hall")
    host.register("Ada")
    host.page.goto("/")
    host.say("<i>Anybody?</i>")
    expect(fan.chat).to_have_text(["Ada <i>Anybody?</i>"])
    host.page.get_by_text("Options", exact=True).click()
    host.page.get_by_label("Room name").fill("<u>Den</u>")
    for option in ("3 min", "List it in the hall", "I say so", "A bot plays a turn"):
        host.page.get_by_label(option).check()
    host.press("Create a room")
    expect(host.page.locator("#room-options li")).to_have_text(
        [
            "Unrated",
            "Destroyed cards give essences",
            "3 minutes a turn",
            "A bot plays a late turn",
            "Spectators welcome",
            "Listed in the hall",
        ]
    )
    expect(fan.button("Join <u>Den</u>")).to_be_visible()
    expect(host.button("I’m ready")).to_be_hidden()

    host.press("Hard bot")
    host.press("Remove Hard bot")
    host.sees("Waiting for a player")
    host.press("Stand up")
    host.press("Sit here, in seat 2")
    expect(host.page.locator(".seat").last).to_contain_text("Ada")
    rival.call("join_room", name="<u>den</u>")
    host.press("Start the match")
    host.reaches(0)
    expect(fan.page.get_by_role("link", name="Watch <u>Den</u>")).to_be_visible()

    fan.page.goto(host.page.url)
    fan.sees("This room is full")
    fan.press("Watch")
    fan.reaches(0)
    expect(host.page.locator("#audience")).to_have_text("Spectators: 1")
    wire.cut()
    wire.wait_for("watch", 3)  # The first only looked in.
    rival.reach(0)
    play(rival.move, host, fan)
    play(host.place, host, fan)
    assert {card for cards in fan.cards().values() for card in cards} == {"hidden", None}
    assert_board_fits(fan)

    fan.press("Chat")
    fan.press("Become a guest to chat")
    fan.say("She is bluffing")
    expect(fan.chat).to_have_count(1)
    host.say("Good luck")
    expect(fan.chat).to_have_count(2)
    expect(host.chat).to_have_text(["Ada Good luck"])
    rival.call("give_up")
    expect(fan.result).to_contain_text("Ada won")
    expect(fan.button("Rematch")).to_be_hidden()
    expect(host.chat).to_have_text([f"{fan.name}Spectator She is bluffing", "Ada Good luck"])


def test_heroes_are_chosen_in_the_queue_in_the_lobby_and_for_a_bot(visitor, site):
    ada, rival = visitor(PHONE), site.player("Bea")
    page, other_tab = ada.page, site.connect(ada.register("Ada"))

    def heroes():
        return [side["hero"] for side in other_tab.event("game_start")["view"]["players"]]

    page.goto("/")
    page.get_by_role("radio", name="Heroes").check()
    page.get_by_role("radio", name="Druid").check()
    ada.sees("Entangle")
    ada.press("Quick match")
    ada.sees("Looking for an opponent")
    rival.call("queue", game="heroes", hero="shaman")
    assert sorted(heroes()) == ["druid", "shaman"]
    ada.reaches(0)
    rival.call("give_up")
    ada.press("Leave")

    ada.create_room()
    expect(page.get_by_role("radio", name="Druid")).to_be_checked()
    ada.press("Enlarge the QR code")
    expect(page.locator("#qr img")).to_have_js_property("complete", True)
    assert page.locator("#qr img").evaluate("picture => picture.naturalWidth") > 0
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Pyromancer").check()
    page.get_by_label("The bot’s hero").select_option("shaman")
    ada.press("Easy bot")
    expect(page.locator(".seat .fine")).to_have_text(["Pyromancer · you · host", "Shaman"])
    ada.press("I’m ready")
    assert heroes() == ["pyromancer", "shaman"]

    ada.press("Give up")
    ada.press("Yes, give up")
    ada.press("Change hero")
    page.get_by_role("radio", name="Scholar").check()
    ada.press("I’m ready")
    assert heroes() == ["shaman", "scholar"]
    expect(ada.board).to_be_visible()
