"""Django's admin finds this module, and through it all the others."""

from battlecards.moderation.admin import (
    audit,
    matches,
    reports,
    rooms,
    sets,
    site_settings,
    tournaments,
    users,
)

__all__ = ["audit", "matches", "reports", "rooms", "sets", "site_settings", "tournaments", "users"]
