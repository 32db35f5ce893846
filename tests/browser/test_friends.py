from playwright.sync_api import expect

from tests.browser.axe import grave_faults
from tests.browser.person import PHONE
from tests.support.client import start_match
from tests.support.friends import ask, befriend, listed


def test_finding_a_friend_and_seeing_them_come_and_go(site, visitor):
    me = visitor(PHONE)
    page = me.page
    page.clock.set_fixed_time("2030-01-01T12:00:00")  # its timers still run
    ada, zoe, bea = site.connect(me.register("Ada")), site.player("Zoë"), site.player("Bea")
    names = page.locator("#friends .player-link")
    page.goto("/history/")
    me.open_menu()
    me.follow("Friends")
    me.sees("No friends here yet")

    page.get_by_label("Find a player").fill("zoe")
    me.press("Add friend: Zoë")
    expect(page.locator("#asked li")).to_contain_text("Zoë")
    ask(zoe, ada)
    ask(bea, ada)
    me.button("Accept: Bea").press("Enter")
    expect(names).to_have_text(["Bea", "Zoë"])
    expect(names.first).to_be_focused()

    # Bea's page load does not move her, though the answer that shows Zoë's match has her offline.
    site.disconnect(bea)
    code = start_match(zoe, site.player(), game="heroes", public=True)
    page.clock.fast_forward(5000)
    watch = page.locator("#friends").get_by_role("link", name="Watch: Zoë")
    expect(watch).to_have_attribute("href", f"/r/{code}?watch")
    me.sees("2 of 2 online")
    page.clock.set_fixed_time("2030-01-01T12:00:13")
    page.clock.fast_forward(5000)
    expect(names).to_have_text(["Zoë", "Bea"])
    me.sees("1 of 2 online")
    assert grave_faults(page) == []

    me.press("Remove friend: Bea")
    me.press("Remove friend")
    expect(names).to_have_text(["Zoë"])
    assert list(listed(ada)) == ["Zoë"]

    # A series in a private room is watched match by match.
    zoe.call("give_up")
    zoe.call("leave_room")
    rival = site.player()
    start_match(zoe, rival, options={"best_of": 3})
    page.goto(f"/play/{listed(ada)['Zoë']['watch_match']}")
    me.reaches(0)
    rival.call("give_up")
    expect(me.result).to_contain_text("Zoë won")
    for player in (zoe, rival):
        player.call("ready")
    zoe.event("game_start")
    page.clock.fast_forward(5000)
    me.follow("Watch the next match")
    expect(page).to_have_url(f"/play/{listed(ada)['Zoë']['watch_match']}")


def test_a_profile_a_chat_line_and_a_result_lead_to_a_challenge(site, visitor):
    me = visitor()
    page = me.page
    ada, bea, cy = site.connect(me.register("Ada")), site.player("Bea"), site.player("Cy")

    def challenge_from(place, name):
        page.locator(place).get_by_role("button", name="Challenge", exact=True).click()
        expect(page.get_by_role("dialog", name=f"Challenge {name}")).to_be_visible()
        page.keyboard.press("Escape")

    page.goto("/u/Bea")
    me.press("Add friend")
    expect(me.button("Withdraw friend request")).to_be_visible()
    befriend(bea, ada)
    expect(me.button("Remove friend")).to_be_visible()
    challenge_from("#profile", "Bea")

    page.goto("about:blank")  # or else the page follows Ada into her match by itself
    code = start_match(ada, cy)
    cy.call("say", text="Well played")
    cy.call("give_up")
    ask(cy, ada)
    page.goto(f"/r/{code}")
    challenge_from(".result", "Cy")
    me.chat.get_by_role("button", name="Cy").click()
    me.press("Accept friend request")
    me.sees("You and Cy are now friends.")
    me.chat.get_by_role("button", name="Cy").click()
    challenge_from("#player-card", "Cy")
