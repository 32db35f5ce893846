"""The review on the replay page. The server's judgement has tests of its own."""

import re

import msgspec
from playwright.sync_api import expect

from decks import sets
from rooms.realtime import job_runner
from tests.browser.axe import grave_faults
from tests.browser.chromium import with_database
from tests.browser.person import LAPTOP, PHONE
from tests.browser.test_warbands_board import act, keep_hands
from tests.games.warbands.printing import card_set
from tests.support.client import start_match

CARDS = (
    "Spark | spell | 1 | | | Druid | | Deal 5 damage to a character.",
    "Bolt | spell | 1 | | | Shaman | | Deal 5 damage to the enemy hero.",
)
POINTS_AT = """([kind, target]) => {
  const head = document.querySelector(`.review-arrows .${kind} .head`)?.getBoundingClientRect();
  const box = document.querySelector(target).getBoundingClientRect();
  return head && head.right > box.left && head.left < box.right
    && head.bottom > box.top && head.top < box.bottom;
}"""
CALL = """async ([module, name, calls]) => {
  const page = document.querySelector('script[type=module]').src;
  const found = await import(new URL(`../review/${module}.js`, page));
  return calls.map(each => found[name](...each));
}"""


def points_at(page, kind, target):
    page.wait_for_function(POINTS_AT, arg=[kind, target])


def test_a_missed_win_is_named_drawn_and_tried_again(visitor, site, monkeypatch):
    monkeypatch.setattr(job_runner, "NICENESS", 0)  # other tests keep every core busy
    content = card_set(*CARDS, life=5, deck_size=20, copies=20)
    content = msgspec.structs.replace(content, translations={"es": {"Spark": "Chispa"}})
    with_database(lambda: sets.publish("small", "Small", content))
    ada = visitor(PHONE)
    page = ada.page
    me, rival = site.connect(ada.register("Ada")), site.player("Rival")
    code = me.call("create_room", game="warbands", options={"set": "small"}, hero="Druid")["code"]
    rival.call("join_room", code=code, hero="Shaman")
    act(rival, act(me, keep_hands(me, rival), type="end_turn"), type="play_card")
    me.event("game_over")
    me.call("leave_room")

    page.goto(f"/m/{me.match['match']}")
    ada.press("Review")
    ada.sees("The review found no clear mistake by Rival.")
    expect(page.locator(".finding")).to_contain_text(re.compile("decisions|opponent played better"))
    assert grave_faults(page) == []
    page.get_by_role("button", name="Move 3 missed a win").press("Enter")
    advice = page.locator("#review-now")
    expect(advice).to_be_focused()
    expect(advice).to_contain_text("Played: end the turn Better: play Spark on the enemy hero")
    expect(page.locator(".review-arrows .played")).to_have_text("End turn")
    expect(page.locator(".wb-hand.wb-far .wb-piece")).to_have_count(0)
    for part in (advice, page.locator(".wb-side.wb-far"), ada.button("Try it again")):
        expect(part).to_be_in_viewport(ratio=1)
    points_at(page, "better", ".wb-far .wb-leader")
    page.set_viewport_size(LAPTOP)
    points_at(page, "better", ".wb-far .wb-leader")
    ada.press("Rival’s view")
    ada.press("Ada’s view")
    points_at(page, "better", ".wb-far .wb-leader")
    expect(page.locator(".log li").nth(3)).to_contain_text("Missed win")
    assert grave_faults(page) == []

    expect(page).to_have_url(re.compile(r"\?ply=2&seat=0&review$"))
    page.context.add_cookies([{"name": "django_language", "value": "es", "url": site.url}])
    page.reload()
    expect(advice).to_contain_text("Mejor: jugar Chispa sobre el héroe rival")
    page.locator(".review-costliest .link").click()
    page.locator("#try-again .primary").click()
    expect(page.locator(".my-turn .wb-hand.wb-near .usable").first).to_contain_text("Chispa")


def test_a_review_outlasts_refusals_and_outages_and_keeps_the_movers_secrets(visitor, site):
    ada, bea, reader = site.player("Ada"), site.player("Bea"), visitor()
    page = reader.page
    start_match(ada, bea)
    first = ada.match["view"]["players"][0]["hand"][0].title()
    for ply, player in enumerate((ada, bea)):
        act(player, ply, type="place_card", card_index=0, position=0)
    act(ada, 2, type="end_turn")
    ada.call("give_up")

    attack = {"type": "attack", "attacker_index": 0, "target_index": 0}
    moves = [
        {"ply": 1, "seat": 0, "chance": 0.5, "loss": 0},
        {"ply": 2, "seat": 1, "chance": 0.6, "loss": 0},
        {"ply": 3, "seat": 0, "chance": 0.35, "loss": 0.25, "best": attack, "missed_win": False},
        {"ply": 4, "seat": 0, "chance": 0, "loss": 0, "best": None},
    ]
    swing = {"decisions": -0.25, "cards": 0.1, "forfeits": -0.35}
    done = {"status": "done", "progress": {"done": 4, "total": 4}, "start": 0.5, "moves": moves}
    done |= {"costliest": [[3], []], "swing": swing, "cut_short": True}
    answer = {"status": 429, "json": {"code": "rate_limited", "message": "Too many."}}
    answer["json"]["retry_after_ms"] = 600_000

    def serve_review(route):
        if route.request.method == "GET" and answer["status"] == 429:
            return route.continue_()
        return route.fulfill(**answer)

    reader.excuse("status of (404|429|503)")
    page.route("**/review/", serve_review)
    page.goto(f"/m/{ada.match['match']}?review")
    reader.sees("Too many. Try again in 10 minutes.")
    assert reader.name.startswith("Guest")
    waiting = {"status": "waiting", "progress": {"done": 1, "total": 4}, "poll_ms": 500}
    answer = {"status": 202, "json": waiting}
    reader.press("Ask again")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "1")
    answer = {"status": 503}
    reader.sees("Waiting for the server.")
    answer = {"status": 200, "json": done}
    reader.press("Next move")
    reader.reaches(1)

    reader.sees("some moves were not judged")
    expect(page.locator(".review-swing dd")).to_have_text(["−25", "+10", "−35"])
    chart = page.get_by_role("slider", name="Ada’s chance of winning")
    chart.press("ArrowRight")
    expect(chart).to_have_attribute("aria-valuetext", "Move 2: 60%")
    better = f"Better: attack the enemy face-down card with {first}"
    expect(page.locator("#review-now")).to_contain_text(f"25 points Played: pass {better}")
    assert reader.cards()["far"][0] == "hidden"
    points_at(page, "better", ".cards.far .slot")
    reader.press("Bea’s view")
    expect(page.locator(".side.near")).to_contain_text("Bea")
    points_at(page, "better", ".cards.near .slot")
    chart.click(position={"x": chart.bounding_box()["width"] - 2, "y": 5})
    reader.reaches(4)
    expect(page.locator(".review-arrows > *")).to_have_count(0)
    expect(page.locator("#try-from-here")).to_be_disabled()

    def call(module, name, calls):
        return page.evaluate(CALL, [module, name, calls])

    fire, skills = {"element": "fire"}, [{"name": "scorch", "title": "Scorch"}]
    own = {"hand": ["water"], "field": [fire, fire, None], "skills": skills}
    view = {"players": [{"field": [{"element": "plant", "level": 2}]}, own]}
    scorch = {"type": "use_skill", "skill": "scorch"}
    words = {
        "place Water in slot 3": {"type": "place_card", "card_index": 0, "position": 2},
        "fuse the Fire cards in slots 1 and 2": {"type": "fuse", "index1": 0, "index2": 1},
        "discard Fire (slot 2)": {"type": "discard", "position": 1},
        "attack the empty field with Fire (slot 1)": attack | {"target_index": None},
        "use Scorch": scorch | {"target": None},
        "use Scorch on the enemy level 2 Plant": scorch | {"target": {"seat": 0, "position": 0}},
    }
    assert call("elemental", "describe", [[each, view, 1] for each in words.values()]) == [*words]

    verdicts = {
        "You played better, but were unlucky.": (20, -70, 0, [1]),
        "You lost mainly through the cards.": (5, -55, 0, [1]),
        "Decisions and the cards both counted, and neither clearly more.": (-20, -30, 0, [1]),
        "The cards were on your side, but your opponent played better.": (-130, 80, 0, [1]),
        "You played worse, but the cards saved you.": (-20, 70, 0, [0]),
        "You won mainly through decisions.": (50, -5, 5, [0]),
        "It was decided more by a timeout or giving up than by play.": (10, 10, -70, [1]),
        "In the end, neither side came out ahead.": (10, -10, 0, []),
    }
    me = {"names": ["Ada", "Bea"], "seat": 0, "side": 0}
    calls = [
        [dict(zip(swing, parts, strict=True)), {"winners": winners}, me]
        for *parts, winners in verdicts.values()
    ]
    assert call("swing", "verdict", calls) == [*verdicts]
