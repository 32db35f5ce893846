"""An address for each HTML page. tests/battlecards/test_access.py fails if one is left out."""

from battlecards.web.context import has_rules_page
from games import catalog

RULES_PAGES = [f"/rules/{game}/" for game in catalog.GAMES if has_rules_page(game)]
PAGES = [
    "/",
    "/signin/",
    "/register/",
    "/forgot/",
    "/reset/",
    "/mail/confirm/",
    "/mail/unsubscribe/",
    "/account/",
    "/campaign/",
    "/decks/",
    "/decks/0/",
    "/d/UNKNOWN",
    "/sets/unknown/",
    "/workshop/",
    "/workshop/0/",
    "/workshop/unknown/balance/",
    "/tournaments/",
    "/t/unknown",
    "/t/unknown/projector",
    "/friends/",
    "/history/",
    "/leaderboard/",
    "/u/Ada",
    "/m/unknown",
    "/play/unknown",
    "/r/123456",
    "/offline/",
    *RULES_PAGES,
]
