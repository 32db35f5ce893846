import re

from playwright.sync_api import expect

from tests.browser.person import (
    LAPTOP,
    OUTAGE,
    PHONE,
    SHORT_LAPTOP,
    get_ready,
    play,
    play_to_the_end,
    start_match,
)

MISFITS = """() => {
  const page = document.documentElement;
  const parts = '.topbar .button, .slot, .side, .circle, .stage, .turn, .story, .guide,'
    + '.actions .button, .result, .result .button';
  const misfits = [...document.querySelectorAll(parts)].filter(part => {
    const box = part.getBoundingClientRect();
    const clipped = part.matches('.story, .result') && part.scrollHeight > part.clientHeight + 2;
    return clipped || box.top < 0 || box.left < 0
      || box.right > innerWidth || box.bottom > innerHeight;
  }).map(part => part.getAttribute('class'));
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) misfits.push('page');
  return misfits;
}"""


def assert_board_fits(someone):
    own_size = someone.page.viewport_size
    for size in (PHONE, LAPTOP, SHORT_LAPTOP):
        someone.page.set_viewport_size(size)
        assert someone.page.evaluate(MISFITS) == [], size
        assert someone.slot("near", 0).bounding_box()["width"] >= 48, size
    someone.page.set_viewport_size(own_size)


def test_two_guests_play_to_the_end_through_a_reload_and_a_kill(person, serve):
    host, friend = person(LAPTOP), person(PHONE)
    host.become_guest()
    friend.become_guest(host.create_room())
    get_ready(host, friend)
    expect(host.page.locator(".turn")).to_have_text("Your turn")
    expect(friend.page.locator(".turn")).to_have_text("Opponent’s turn")

    play(host.place, host, friend)
    play(friend.place, host, friend)
    assert host.cards()["far"] == ["hidden", None, None, None, None, None]
    fighters = [host.cards()["near"][0], friend.cards()["near"][0]]
    play(lambda: host.attack(0), host, friend)
    for someone in (host, friend):
        expect(someone.page.locator(".scene .card-name")).to_have_text(fighters)
        expect(someone.story).to_contain_text(f"with {fighters[0].capitalize()}")
    assert_board_fits(friend)

    before = [host.cards(), friend.cards()]
    friend.page.reload()
    expect(friend.story).to_contain_text("attacked")
    serve.kill()
    for someone in (host, friend):
        someone.excuse(OUTAGE)
        expect(someone.notice).to_contain_text("Reconnecting")
    serve.start()
    for someone in (host, friend):
        expect(someone.notice).to_be_empty()
    assert [host.cards(), friend.cards()] == before

    play_to_the_end(host, friend)
    # The host wins nearly every deal, but the shuffle is a real one.
    why = re.compile("all six elements|all six essences|turn limit")
    for someone in (host, friend):
        expect(someone.result).to_contain_text(why)
    outcomes = {
        ("You won!", f"{host.name} won"): ["Won", "Lost"],
        (f"{friend.name} won", "You won!"): ["Lost", "Won"],
        ("A draw", "A draw"): ["Draw", "Draw"],
    }[tuple(someone.result.locator("h2").inner_text() for someone in (host, friend))]
    assert_board_fits(host)

    for someone, rival, outcome in zip((host, friend), (friend, host), outcomes, strict=True):
        someone.open_menu()
        someone.page.get_by_role("link", name="Your matches").click()
        expect(someone.page.locator(".match-row .outcome")).to_have_text([outcome])
        someone.sees(f"against {rival.name}")
    host.page.locator(".match-row").click()
    expect(host.page.locator("#match-reason")).to_contain_text(why)


def test_the_board_explains_itself_and_outlasts_an_upgrade_and_a_rematch(person):
    host, friend = person(PHONE), person(LAPTOP)
    start_match(host, friend)
    friend.slot("hand", 0).click()
    expect(friend.guide).to_contain_text("It is your opponent’s turn")
    expect(host.page.locator(".side.near .time")).to_have_text(re.compile(r"2:\d\d"))

    host.slot("hand", 0).press("Enter")
    expect(host.board.locator('[data-target="place_card"]')).to_have_count(6)
    play(lambda: host.slot("near", 3).press("Enter"), host, friend)
    play(friend.play_idly, host, friend)
    play(host.place, host, friend)
    play(friend.play_idly, host, friend)
    host.slot("hand", 0).click()
    expect(host.guide).to_have_text("You must attack: you went two turns without attacking.")
    expect(host.button("Pass")).to_be_disabled()

    cards = host.cards()
    host.open_menu()
    host.press("Create an account")
    host.fill_account("Marisol")
    expect(friend.page.locator(".side.far .name")).to_have_text("Marisol")
    expect(host.page.locator(".side.near .name")).to_have_text("Marisol")
    assert host.cards() == cards
    play(lambda: host.attack(3), host, friend)
    expect(friend.page.locator(".side.far .essence.filled")).to_have_count(1)
    expect(friend.story).to_contain_text("You had to attack but had no card")
    assert_board_fits(friend)

    room_url = friend.page.url
    friend.page.goto("about:blank")
    expect(host.page.locator(".side.far .presence")).to_have_text("offline")
    friend.page.goto("/")
    friend.page.get_by_role("link", name="Back to your match").click()
    expect(friend.page).to_have_url(room_url)
    expect(host.page.locator(".side.far .presence")).to_have_text("online")

    host.press("Give up")
    host.press("Keep playing")
    play(host.place, host, friend)
    host.press("Give up")
    host.press("Yes, give up")
    expect(friend.result).to_contain_text("You won!Marisol gave up.")
    friend.press("Rematch")
    host.sees("wants a rematch")
    assert_board_fits(host)
    host.press("Rematch")
    friend.reaches(0)
    expect(friend.page.locator(".turn")).to_have_text("Your turn")

    host.page.route(
        re.compile(r"/matches/\?player="),
        lambda route: route.continue_(url=f"{route.request.url}&page_size=1"),
    )
    host.page.goto("/history/")
    expect(host.page.locator(".outcome")).to_have_text(["Live"])
    host.press("Show older matches")
    expect(host.page.locator(".outcome")).to_have_text(["Live", "Lost"])
    expect(host.button("Show older matches")).to_be_hidden()
