"""What the page views decide before any script runs."""

import pytest
from django.template.loader import render_to_string

from accounts.cookies import REFRESH_COOKIE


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
