from playwright.sync_api import expect

from tests.browser.person import PHONE


def test_every_way_into_and_out_of_a_room_says_what_happened(person):
    host, friend, third = person(), person(PHONE), person()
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
    friend.page.get_by_role("link", name="use your account").click()
    friend.page.get_by_role("link", name="Create an account").click()
    friend.fill_account("Bea")
    expect(host.page.locator("#seats")).to_contain_text("Bea")

    third.become_guest(f"{link}.")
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
    third.sees("No such room")
    friend.page.get_by_label("Room code or link").fill(f"{code[:3]} {code[3:]}")
    friend.press("Join the room")
    expect(friend.page.locator("#join-error")).to_contain_text("room")

    friend.excuse("status of 404")
    friend.page.goto("/r/12345")
    friend.sees("This page does not exist")
    friend.page.goto("/m/nothing")
    friend.sees("No such match")
