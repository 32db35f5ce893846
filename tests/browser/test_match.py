import re
from random import Random

from playwright.sync_api import expect

from tests.browser.chromium import with_database
from tests.browser.layout import assert_board_fits
from tests.browser.person import (
    LAPTOP,
    OUTAGE,
    PHONE,
    get_ready,
    play,
    start_match,
)
from tests.support import client

# After `fallBehind`, the moves reach the page all at once, with the match's end.
HOLD_MOVES = """{
  let held = null;
  window.drawn = new Set();
  window.fallBehind = () => {
    held = [];
    new MutationObserver(changes => changes.forEach(({oldValue}) => drawn.add(oldValue))).observe(
      document.querySelector('.board'), {attributeFilter: ['data-ply'], attributeOldValue: true});
  };
  const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {set(hear) {
    set.call(this, hear && (message => {
      const {e} = JSON.parse(message.data);
      if (held && e === 'game_event') return held.push(message);
      if (e === 'game_over') held?.splice(0).forEach(hear);
      hear(message);
    }));
  }});
}"""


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
        expect(someone.page.locator(".scene .card-name")).to_have_text(
            [fighter.capitalize() for fighter in fighters]
        )
        expect(someone.story).to_contain_text(f"with {fighters[0].capitalize()}")
    assert_board_fits(friend)

    before = [host.cards(), friend.cards()]
    friend.page.add_init_script(HOLD_MOVES)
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

    # Clicking through the rest would take a minute, so their other devices play it.
    sign_ins = [
        each.page.request.post("/api/v1/auth/refresh/", data={}).json() for each in (host, friend)
    ]
    devices = [client.Client(serve.url, sign_in) for sign_in in sign_ins]
    friend.page.evaluate("fallBehind()")
    client.play(devices, Random(1))
    why = re.compile("all six elements|all six essences|turn limit")
    for someone in (host, friend):
        expect(someone.result).to_contain_text(why)
    assert 1 <= friend.page.evaluate("drawn.size") <= 3 < friend.ply - 3
    outcomes = {
        ("You won!", f"{host.name} won"): ["Won", "Lost"],
        (f"{friend.name} won", "You won!"): ["Lost", "Won"],
        ("A draw", "A draw"): ["Draw", "Draw"],
    }[tuple(someone.result.locator("h2").inner_text() for someone in (host, friend))]
    assert_board_fits(host)
    # The friend may offer a rematch meanwhile.
    expect(host.result.get_by_role("link", name="Review")).to_have_attribute("target", "_blank")
    # Six elements win face down too, and the loser is then shown them.
    if "all six elements" in friend.result.inner_text():
        for someone in (host, friend):
            expect(someone.board.locator(".cards.won .card[data-element]")).to_have_count(6)

    for someone, rival, outcome in zip((host, friend), (friend, host), outcomes, strict=True):
        someone.open_menu()
        someone.page.get_by_role("link", name="Your matches").click()
        expect(someone.page.locator(".match-row .outcome")).to_have_text([outcome])
        someone.sees(f"against {rival.name}")
    host.page.locator(".match-row").click()
    expect(host.page.locator("#match-reason")).to_contain_text(why)


def test_the_board_explains_itself_and_outlasts_an_upgrade_and_a_rematch(visitor):
    host, friend = visitor(PHONE), visitor(LAPTOP)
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

    host.page.goto("/history/")
    expect(host.page.locator(".outcome")).to_have_text(["Live", "Lost"])
    expect(host.button("Show older matches")).to_be_hidden()


def gather_twins(me, rival):
    """Plays until a fusion is on offer, and returns it. The rival keeps an empty field."""
    while True:
        mover = me if me.match["prompt"] else rival
        prompt = mover.match["prompt"]
        first = {action["type"]: action for action in reversed(prompt)}
        if mover is rival:
            action = first["end_turn"]
        elif "fuse" in first:
            return first["fuse"]
        else:
            side = me.match["view"]["players"][me.match["seat"]]
            field = [card["element"] for card in side["field"] if card]
            placings = [action for action in prompt if action["type"] == "place_card"]
            twins = [action for action in placings if side["hand"][action["card_index"]] in field]
            # A sixth element would win the match.
            others = placings if len(field) < 5 else [first.get("discard")]
            action = [*twins, *others, None][0] or first["attack"]
        ply = mover.move(action)
        me.reach(ply)
        rival.reach(ply)


def test_the_board_shows_a_timeout_and_a_fusion(visitor, site):
    ada, rival = visitor(PHONE), site.player()
    other_tab = site.connect(ada.register("Ada"))
    code = other_tab.call("create_room", options={"turn_seconds": 600})["code"]
    rival.call("join_room", code=code)
    ada.page.goto(f"/r/{code}")
    ada.reaches(0)
    with_database(site.pass_time, 601)
    expect(ada.story).to_contain_text("You ran out of time")
    expect(ada.page.locator(".side.near .timeouts")).to_contain_text("1 of 4 timeouts")

    other_tab.reach(1)
    rival.reach(1)
    fusion = gather_twins(other_tab, rival)
    ada.reaches(other_tab.match["ply"])
    ada.slot("near", fusion["index1"]).click()
    twin = ada.slot("near", fusion["index2"])
    expect(twin).to_have_attribute("data-target", "fuse")
    play(twin.click, ada)
    expect(ada.story).to_contain_text("You fused two cards")
    expect(twin.locator(".card")).to_have_attribute("data-level", "2")
    assert ada.cards()["near"][fusion["index1"]] is None
