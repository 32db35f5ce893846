"""What is live. Times are milliseconds since 1970, by the database's clock.

A *visitor* is a user's id, or a random negative number for a socket that has not signed in.
"""

from rooms.models.challenges import Challenge, ChallengeQuerySet
from rooms.models.chat import Line
from rooms.models.clocks import Clock, Downtime, SlowSeat, is_live
from rooms.models.processes import Notice, Presence, Process
from rooms.models.rooms import Member, Receipt, Room, Ticket, Walkout

__all__ = [
    "Challenge",
    "ChallengeQuerySet",
    "Clock",
    "Downtime",
    "Line",
    "Member",
    "Notice",
    "Presence",
    "Process",
    "Receipt",
    "Room",
    "SlowSeat",
    "Ticket",
    "Walkout",
    "is_live",
]
