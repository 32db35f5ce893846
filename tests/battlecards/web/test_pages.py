"""What the page views decide before any script runs."""

import re
from datetime import timedelta

import pytest
import segno
from django.template.loader import render_to_string
from django.utils import timezone

from accounts.api.cookies import REFRESH_COOKIE
from accounts.models import SiteSettings
from battlecards.web import pages

pytestmark = [pytest.mark.django_db, pytest.mark.any_stack]


@pytest.mark.parametrize("page", ["/signin/", "/register/"])
@pytest.mark.parametrize(
    ("wanted", "allowed"),
    [
        ("/r/123456", "/r/123456"),
        ("", "/"),
        ("https://elsewhere.invalid/", "/"),
        ("//elsewhere.invalid", "/"),
        ("/\\elsewhere.invalid", "/"),
        ("/\t/elsewhere.invalid", "/"),
        ("javascript:void(0)", "/"),
    ],
)
def test_signing_in_leads_only_to_this_site(client, page, wanted, allowed):
    assert client.get(page, {"next": wanted}).context["next"] == allowed


@pytest.mark.parametrize("typed", ["123456/", "123456).", "123 456", "123-456"])
def test_a_mangled_room_link_leads_to_the_room(client, typed):
    assert client.get(f"/r/{typed}")["Location"] == "/r/123456"


def test_a_page_says_that_there_is_a_sign_in_but_never_holds_its_token(client):
    assert "data-has-sign-in" not in client.get("/").text
    client.cookies[REFRESH_COOKIE] = "secret-token"
    response = client.get("/")
    assert "data-has-sign-in" in response.text
    assert "secret-token" not in response.text
    assert "no-store" in response["Cache-Control"]


def test_the_error_page_needs_no_request():
    assert "could not show this page" in render_to_string("500.html")


def test_pages_carry_the_sites_name_contact_and_announcement_as_text(client):
    SiteSettings.objects.create(
        name='"><Club>',
        contact="<Jo> jo@example.com",
        announcement="<News>",
        announced_until=timezone.now() + timedelta(hours=1),
    )
    page = client.get("/signin/").text
    assert "Sign in · &quot;&gt;&lt;Club&gt;</title>" in page
    assert '&lt;Jo&gt; <a href="mailto:jo@example.com">' in page
    assert "&lt;News&gt;" in page
    assert not re.search("<Club|<Jo|<News", page)


@pytest.mark.parametrize(
    ("registration", "has_form", "asks_for_invitation"),
    [("open", True, False), ("invitation", True, True), ("closed", False, False)],
)
def test_the_registration_page_follows_the_sites_policy(
    client, registration, has_form, asks_for_invitation
):
    SiteSettings.objects.create(registration=registration)
    page = client.get("/register/", {"invitation": 'ab"cd'}).text
    assert ('id="register-form"' in page) == has_form
    assert ('name="invitation" value="ab&quot;cd"' in page) == asks_for_invitation


@pytest.mark.parametrize("sends_mail", [True, False])
def test_a_reset_link_is_offered_by_mail_only_where_mail_is_sent(client, settings, sends_mail):
    settings.CAN_SEND_MAIL = sends_mail
    SiteSettings.objects.create(contact="Jo at the desk")
    page = client.get("/forgot/").text
    assert ('id="forgot-form"' in page) == sends_mail
    assert "Ask <bdi>Jo at the desk" in page


def test_an_invitation_has_a_preview_card_and_a_qr_code_of_the_public_address(client, settings):
    settings.SITE_URL = "https://cards.example.org"
    card = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', client.get("/r/123456").text))
    assert card["title"] == "You are invited to play on Battlecards"
    assert card["url"] == "https://cards.example.org/r/123456"
    assert re.fullmatch(r"https://cards.example.org/static/\w+/img/preview.jpg", card["image"])
    code = segno.make_qr(card["url"], error="m").svg_inline(scale=8)
    (squares,) = re.findall(r' d="(.*?)"', code)
    assert squares in client.get("/r/123456/qr.svg").text


@pytest.mark.parametrize(("cookie", "theme"), [("dark", "dark"), ("light", "light"), ("<", "")])
def test_the_first_paint_has_the_chosen_theme(client, cookie, theme):
    client.cookies["theme"] = cookie
    assert f'data-theme="{theme}"' in client.get("/").text


@pytest.mark.parametrize("address", ["/nowhere", "/rules/chess/", "/r/12345"])
def test_an_unknown_address_gets_the_sites_own_page(client, address):
    response = client.get(address)
    assert (response.status_code, "No such card in the deck" in response.text) == (404, True)


def test_a_fault_gets_the_sites_own_page_in_the_readers_language(client, monkeypatch):
    monkeypatch.setattr(pages, "render", None)
    client.raise_request_exception = False
    response = client.get("/", headers={"Accept-Language": "es"})
    assert (response.status_code, "Se nos han caído las cartas" in response.text) == (500, True)
