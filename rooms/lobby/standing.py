"""All that coming into a room needs to know about a visitor, in one query."""

from typing import NamedTuple

from accounts import sql

_COLUMNS = """
    EXISTS (SELECT 1 FROM rooms_member WHERE visitor = asked.id),
    EXISTS (SELECT 1 FROM rooms_ticket WHERE user_id = asked.id),
    EXISTS (SELECT 1 FROM accounts_block WHERE blocker_id = asked.id OR blocked_id = asked.id),
    (SELECT guest FROM accounts_user WHERE id = asked.id),
    coalesce(guests_may_play AND NOT members_only, true),
    {json}(withheld_games)
"""
_FROM = "FROM (SELECT CAST(%s AS bigint) AS id) asked LEFT JOIN accounts_sitesettings ON true"


class Standing(NamedTuple):
    in_a_room: bool
    in_the_queue: bool
    has_blocks: bool  # either way
    guest: bool
    guests_may_play: bool
    withheld_games: list[str] | None

    @classmethod
    def of(cls, visitor: int) -> "Standing":
        return cls(*sql.select(_COLUMNS, _FROM, visitor)[0])
