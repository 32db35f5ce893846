"""Somebody at a browser, who uses the pages only by looking and clicking."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PATIENCE_MS

PHONE = {"width": 390, "height": 664}
LAPTOP = {"width": 1280, "height": 720}
SHORT_LAPTOP = {"width": 1366, "height": 625}
PASSWORD = "plum-harbour-lantern"
# What Chromium itself logs while the server is away.
OUTAGE = r"WebSocket connection to .* failed|net::ERR_|status of 503"

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"

# A notice may come and go between two looks at the page, so the page writes them down.
RECORD_NOTICES = """() => {
  window.notices = [];
  const area = document.querySelector('.notices');
  new MutationObserver(() => notices.push(area.textContent.trim()))
    .observe(area, {childList: true, subtree: true});
}"""
READ_SLOTS = """board => Object.fromEntries(['hand', 'near', 'far'].map(zone => [
  zone,
  [...board.querySelectorAll(`.cards.${zone} .slot`)].map(slot => {
    const card = slot.querySelector('.card:not(.fallen)');
    return {card: card && (card.dataset.element ?? 'hidden'), usable: slot.matches('.usable')};
  }),
]))"""


class Person:
    def __init__(self, page, errors, excused):
        self.page = page
        self.errors = errors
        self.excused = excused
        self.board = page.locator(".board")
        self.guide = page.locator(".guide")
        self.story = page.locator(".story")
        self.result = page.locator(".result")
        self.chat = page.locator("#chat-lines li")
        self.notice = page.locator("#connection-notice")
        page.on("pageerror", lambda error: errors.append(f"uncaught: {error}"))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))

    @classmethod
    def arrive(cls, browser, url, size, saves_data=True, **options):
        """`options` are those of Playwright's `new_context`."""
        # The offline page's worker would add half to the CPU of every page load.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        context = browser.new_context(
            base_url=url, viewport=size, has_touch=size == PHONE, **usual | options
        )
        context.set_default_timeout(PATIENCE_MS)
        if saves_data:  # then the home page does not fetch a room's hundred files ahead
            context.add_init_script(SAVE_DATA)
        return cls(context.new_page(), [], [])

    def new_tab(self):
        return Person(self.page.context.new_page(), self.errors, self.excused)

    def excuse(self, pattern):
        self.excused.append(pattern)

    def unexpected_errors(self):
        return [e for e in self.errors if not any(re.search(p, e) for p in self.excused)]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def open_menu(self):
        self.page.locator("#account-menu summary").click()

    @property
    def name(self):
        expect(self.page.locator("#account-name")).not_to_be_empty()
        return self.page.locator("#account-name").text_content()

    def fill_account(self, name, password=PASSWORD, button="Create account"):
        self.page.get_by_role("textbox", name="Name").fill(name)
        self.page.get_by_role("textbox", name="Password").fill(password)
        self.press(button)

    def become_guest(self, url="/"):
        self.page.goto(url)
        self.press("Play as guest")
        expect(self.page.locator("#account-menu")).to_be_visible()

    def register(self, name):
        """Skips the form. The sign-in can open another socket of the same user."""
        account = {"username": name, "password": PASSWORD}
        return self.page.request.post("/api/v1/auth/register/", data=account).json()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def say(self, text):
        self.page.locator("#chat-text").fill(text)
        self.press("Send")

    def play_level(self, number):
        """Of the campaign. The home page offers a newcomer the levels of Warbands."""
        self.page.goto("/campaign/")
        levels = self.page.locator("#campaign")
        levels.get_by_role("button", name=f"Play level {number}").click()

    def create_room(self, clock="3 min"):
        self.page.get_by_text("Options", exact=True).click()
        self.page.get_by_label(clock).check()
        self.press("Create a room")
        expect(self.page.locator("#lobby")).to_be_visible()
        return self.page.get_by_label("Send this link").input_value()

    def slot(self, zone, index):
        return self.board.locator(f".cards.{zone} .slot").nth(index)

    def skill(self, name):
        return self.board.locator(f'.side.near [data-skill="{name}"]')

    def drag(self, source, target):
        """Leaves the mouse button down."""
        source.hover()
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)

    def slots(self):
        return self.board.evaluate(READ_SLOTS)

    def cards(self):
        return {zone: [slot["card"] for slot in slots] for zone, slots in self.slots().items()}

    @property
    def ply(self):
        return int(self.board.get_attribute("data-ply"))

    def reaches(self, ply):
        expect(self.board).to_have_attribute("data-ply", str(ply))

    def is_on_turn(self):
        return self.page.locator(".board.my-turn").count() == 1

    def place(self, card=0):
        self.slot("hand", card).click()
        self.board.locator('[data-target="place_card"]').first.click()

    def attack(self, attacker):
        self.slot("near", attacker).click()
        targets = self.board.locator('[data-target="attack"], [data-part="strike"]:visible')
        targets.first.click()

    def play_idly(self):
        if self.must_attack():
            self.attack(first_usable(self.slots()["near"]))
        else:
            self.press("Pass")

    def must_attack(self):
        return self.guide.get_attribute("data-tone") == "duty"


def first_usable(slots):
    return next(index for index, slot in enumerate(slots) if slot["usable"])


def start_match(host, friend, clock="3 min"):
    host.become_guest()
    friend.become_guest(host.create_room(clock))
    get_ready(host, friend)


def get_ready(*people):
    for someone in people:
        someone.press("I’m ready")
    for someone in people:
        someone.reaches(0)


def play(move, *people):
    """Makes a move, and waits until everybody has it."""
    ply = people[0].ply
    move()
    for someone in people:
        someone.reaches(ply + 1)
