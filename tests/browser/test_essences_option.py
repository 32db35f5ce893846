from playwright.sync_api import expect

from rooms.models import Room
from tests.browser.chromium import with_database


def store_as_the_first_release_did():
    room = Room.objects.get()
    assert room.options.pop("essences") == "classic"
    room.version += 1
    room.save()


def test_a_host_chooses_the_classic_rule_and_a_room_without_the_option_claims_none(visitor):
    page = visitor().page
    page.goto("/")
    page.locator("#create summary").click()
    expect(page.get_by_label("Destroyed cards give essences")).to_be_checked()
    page.get_by_label("Classic: direct attacks only").check()
    page.get_by_role("button", name="Create a room").click()
    terms = page.locator("#room-options")
    expect(terms).to_contain_text("Classic: direct attacks only")

    with_database(store_as_the_first_release_did)
    page.reload()
    expect(terms.locator("li").nth(1)).to_contain_text("30")
