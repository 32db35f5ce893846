import re

from playwright.sync_api import expect

from tests.browser.person import LAPTOP, PHONE, SHORT_LAPTOP
from tests.browser.wire import Wire

CARD = re.compile(r'"[2-9TJQKA][CDHS]"')
MISFITS = """() => {
  const parts = [...document.querySelectorAll(
    '.jh-seat, .jh-middle, .arena-words, .arena-controls .button, .arena-dock > *'
  )].filter(part => part.checkVisibility());
  const apart = (a, b) => a.right <= b.left + 1 || b.right <= a.left + 1
    || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
  return parts.filter(part => {
    const box = part.getBoundingClientRect();
    return box.top < 0 || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight
      || parts.some(other => other !== part && !apart(box, other.getBoundingClientRect()));
  }).map(part => part.textContent);
}"""


def assert_table_fits(someone):
    own_size = someone.page.viewport_size
    for size in (PHONE, LAPTOP, SHORT_LAPTOP):
        someone.page.set_viewport_size(size)
        assert someone.page.evaluate(MISFITS) == [], size
    someone.page.set_viewport_size(own_size)


def seat(someone, place):
    """Counted clockwise from the bottom of the screen."""
    return someone.page.locator(f'.jh-seat[data-place="{place}"]')


def faces(someone):
    return someone.page.locator(".jh-card[data-card]")


def is_told(someone, text):
    expect(someone.page.locator(".arena-story")).to_contain_text(text)


def act(client, **action):
    client.call("look")
    client.move(action)


def test_hands_in_a_row_with_a_latecomer_and_bots(site, visitor):
    ann, bob = visitor(PHONE), visitor()
    ann.register("ann")
    wire, frames = Wire(ann.page), []
    ann.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    ann.page.goto("/")
    ann.page.get_by_role("radio", name="Jinhua").check()
    link = ann.create_room()
    rivals = cy, di, ed, flo = [site.player() for _ in range(4)]
    for rival in rivals:
        rival.call("join_room", code=link[-6:])
    ann.press("I’m ready")
    wire.wait_for("ready", 1)
    for rival in rivals:
        rival.call("ready")

    # Blind, and by keyboard alone: Follow is the last button.
    expect(ann.page.get_by_role("group", name="Your moves")).to_be_focused()
    ann.sees("Your price: 50")
    for _ in range(7):
        ann.page.keyboard.press("Tab")
    ann.page.keyboard.press("Enter")
    is_told(ann, "You followed for 50.")
    expect(seat(ann, 1).get_by_role("timer")).to_be_visible()

    bob.become_guest(link)
    expect(seat(ann, 5).get_by_text("Waits for the next hand")).to_be_visible()
    expect(bob.page.locator(".jh-pot")).to_have_text("Pot 300")
    expect(bob.page.get_by_role("group", name="Your moves")).to_be_hidden()

    # Ann misses a change of turn, so her look is stale at first.
    assert not CARD.search("".join(frames))
    wire.events_to_lose = 1
    act(cy, type="addchip", stake=100)
    look = ann.page.get_by_role("button", name="Look")
    assert look.evaluate("button => (button.click(), button.ariaBusy)") == "true"  # at once
    expect(faces(ann)).to_have_count(3)
    assert [move["ply"] for move in wire.sent("game_event")] == [0, 1, 2]
    assert len(set(CARD.findall("".join(frames)))) == 3
    ann.sees("Your price: 200")
    is_told(bob, "ann looked.")
    expect(faces(bob)).to_have_count(0)

    act(flo, type="giveup")
    act(di, type="follow")
    act(ed, type="follow")
    expect(seat(ann, 4)).to_contain_text("Out")
    expect(seat(ann, 3)).to_contain_text("Blind")
    ann.sees("Round 2 of 20")
    assert_table_fits(ann)
    ann.press("Duel pay 400")
    expect(ann.page.get_by_role("button", name="Duel with")).to_have_count(3)
    ann.press(f"Duel with {ed.name}")
    is_told(bob, "ann challenged")
    expect(faces(ann)).to_have_count(3)
    expect(faces(bob)).to_have_count(0)

    act(cy, type="giveup")
    act(di, type="giveup")
    for someone in (ann, bob):
        expect(faces(someone)).to_have_count(15)
        expect(someone.page.locator(".jh-kind")).to_have_count(5)
        expect(someone.result).to_be_visible()
    ann_won = "You won" in ann.result.inner_text()
    expect(seat(ann, 0).locator(".jh-paid")).to_have_text("+500" if ann_won else "−500")
    assert_table_fits(ann)
    replay = ann.result.get_by_role("link", name="Replay").get_attribute("href")

    for rival in rivals:
        rival.call("leave_room")
    ann.press("Invite")
    for count in range(1, 5):
        ann.page.get_by_role("group", name="Add a bot").get_by_role("button").first.click()
        expect(ann.page.locator("#seats").get_by_text("Easy bot")).to_have_count(count)
    bob.press("Next hand")
    ann.press("I’m ready")
    for someone in (ann, bob):
        expect(someone.page.locator(".jh-back")).to_have_count(18)
    ann.page.get_by_role("button", name="Follow").click()
    expect(bob.page.locator(".arena .log")).to_contain_text("Easy bot 2")
    bob.press("Fold")
    bob.sees("You are out of this hand.")
    assert_table_fits(bob)

    bob.page.goto(replay)
    expect(faces(bob)).to_have_count(15)
    bob.press("ann’s view")
    expect(faces(bob)).to_have_count(0)
    bob.press("Last move")
    is_told(bob, "took 1,000.")
    assert_table_fits(bob)
