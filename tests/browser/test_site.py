"""What every page shares: its weight, language and theme, and what shows without a network."""

from contextlib import closing

import pytest
from django.utils.translation import trans_real
from playwright.sync_api import expect

from tests.browser.chromium import wait_until
from tests.browser.person import OUTAGE, PHONE
from tests.support.relay import Relay

WORDS = """() => [
  ...document.body.innerText.split('\\n'),
  ...[...document.querySelectorAll('[aria-label], [title]')].flatMap(e => [e.ariaLabel, e.title]),
].filter(Boolean).map(text => text.trim().toLowerCase())"""


@pytest.fixture
def relay(site):
    with closing(Relay(site.url)) as running:
        yield running


def english_on(page):
    """Texts that have a translation, and are shown without it."""
    spanish = trans_real.translation("es")._catalog
    english = {text.lower() for text in spanish.keys() if isinstance(text, str)}  # noqa: SIM118
    return set(page.evaluate(WORDS)) & english - {text.lower() for _, text in spanish.items()}


def test_a_first_visit_in_spanish_reaches_the_board_in_under_300_kb(relay, visitor):
    """By the heaviest way: Spanish has a catalog to fetch, and Heroes has portraits."""
    me = visitor(PHONE, locale="es-MX", service_workers="allow", saves_data=False)
    page = me.page
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(relay.url)
    page.get_by_role("radio", name="Héroes").check()
    assert english_on(page) == set()
    me.press("Bot fácil")
    expect(me.board.get_by_text("Lectura").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert 100_000 < relay.downloaded < 300_000
    assert [url for url in asked if not url.startswith((relay.url, "data:"))] == []
    assert english_on(page) == set()

    refusal = page.evaluate("""() => new Promise(resolve => {
      const socket = new WebSocket(`ws://${location.host}/ws/v1/`);
      socket.onopen = () => socket.send(JSON.stringify({seq: 1, f: 'watch', args: {code: '1'}}));
      socket.onmessage = ({data}) => resolve(JSON.parse(data).ret.message);
    })""")
    assert refusal == "El código de una sala tiene seis cifras."


def test_theme_and_language_are_kept_even_by_the_offline_page(relay, visitor):
    me = visitor(color_scheme="light", service_workers="allow")
    page = me.page
    page.goto(f"{relay.url}/signin/")
    night = "rgb(13, 15, 34)"
    expect(page.locator("body")).not_to_have_css("background-color", night)
    page.get_by_title("Theme and language").click()
    page.get_by_label("Dark").check()
    expect(page.locator("body")).to_have_css("background-color", night)
    page.get_by_label("Español").click()
    expect(page).to_have_title("Entrar · Battlecards")
    me.excuse("status of 401")
    page.get_by_label("Nombre").first.fill("Nadie")
    page.get_by_label("Contraseña").first.fill("nada de nada")
    relay.flowing.clear()
    me.press("Entrar")
    expect(me.button("Entrar")).to_have_attribute("aria-busy", "true")
    relay.flowing.set()
    me.sees("El nombre o la contraseña no son correctos.")

    debugger = page.context.new_cdp_session(page)
    manifest = debugger.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")

    def new_worker_is_active():
        registration = "navigator.serviceWorker.getRegistration()"
        if page.evaluate(f"{registration}.then(found => Boolean(found?.waiting))"):
            # It waits for the old one to stop, and under a debugger an idle worker runs on.
            debugger.send("ServiceWorker.enable")
            debugger.send("ServiceWorker.stopAllWorkers")
        active = page.evaluate(f"{registration}.then(found => found?.active?.scriptURL)")
        return (active or "").endswith("?es-dark")

    wait_until(page, new_worker_is_active)
    me.excuse(OUTAGE)
    relay.unplug()
    page.goto(f"{relay.url}/leaderboard/")
    me.sees("Sin conexión")
    expect(page.locator("body")).to_have_css("background-color", night)
    relay.plugged = True
    me.sees("El primer puesto está libre")
