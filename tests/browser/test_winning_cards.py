"""Spectators see the cards that won, in a private room and after a reload too."""

import secrets
from unittest.mock import Mock

from playwright.sync_api import expect

from tests.support.client import start_match
from tests.support.tables import deal, fold, room_of, seat


def collecting_move(match):
    """Attacks only when it must, and always with the first card, so that essences do not win."""
    side = match["view"]["players"][match["seat"]]
    field = [card and card["element"] for card in side["field"]]

    def worth(action):
        if action["type"] == "place_card":
            return 3 + (side["hand"][action["card_index"]] not in field)
        if action["type"] == "discard":
            return 2 if field.index(field[action["position"]]) < action["position"] else 0
        return int(action["type"] == "end_turn")

    return max(match["prompt"], key=worth)


def test_a_spectator_sees_the_cards_that_won(site, visitor, monkeypatch):
    watcher = visitor()
    page, (ana, ben) = watcher.page, seat(site, 2, options={"turn_seconds": 600})
    deal([ana, ben])
    page.goto(f"/r/{room_of(ana)['code']}?watch")
    expect(page.locator(".jh-back")).to_have_count(6)
    fold(ben)
    winning_cards = page.locator('.jh-seat[data-state="won"] .jh-card[data-card]')
    expect(winning_cards).to_have_count(3)
    page.reload()
    expect(winning_cards).to_have_count(3)

    same_deal = Mock(wraps=secrets, token_bytes=bytes)
    monkeypatch.setattr("matches.models.records.secrets", same_deal)
    ana, ben = site.player(), site.player()
    code = start_match(ana, ben, options={"turn_seconds": None})
    page.goto(f"/r/{code}?watch")
    watcher.reaches(0)
    while ana.match["turn"] is not None:
        if ana.match["prompt"]:
            ben.reach(ana.move(collecting_move(ana.match)))
        else:
            ana.reach(ben.move({"type": "end_turn"}))
    assert ana.event("game_over")["result"]["reason"] == "field"
    assert not all(card["face_up"] for card in ana.match["view"]["players"][0]["field"])
    winning_cards = watcher.board.locator(".cards.won .card[data-element]")
    expect(winning_cards).to_have_count(6)
    page.reload()
    expect(winning_cards).to_have_count(6)
