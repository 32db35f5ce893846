"""What a page shows beside its room, and may have missed while it had no socket."""

from accounts import friends, sanctions
from accounts.models import SiteSettings, User
from games.interface import Json
from rooms.lobby.challenges import describing
from rooms.models import Ticket
from rooms.play import slow
from rooms.realtime import notices


def describe(visitor: int, now: int) -> Json:
    user = User.objects.filter(pk=visitor).first() if visitor > 0 else None
    unseen = sanctions.unseen(visitor) if user else []
    if unseen:  # a banned user's socket is about to close, and only a ban that is over is listed
        sanctions.refuse_if_banned(visitor)
    return {
        "user": user.describe() if user else None,
        "announcement": SiteSettings.current().current_announcement,
        "sanctions": unseen,
        "blocked": list(user.blocks.order_by("pk").values_list("blocked", flat=True))
        if user
        else [],
        "queued": Ticket.objects.filter(user=visitor).values_list("game", flat=True).first(),
        "waiting": {
            "turns": slow.turns_of(visitor).count() if user else 0,
            "challenges": describing.count_waiting(visitor, now) if user else 0,
            "requests": friends.requests_to(visitor).count() if user else 0,
        },
    }


def announce(user_id: int, now: int) -> None:
    """Tell all of the user's sockets to ask again. An event with the news could come too late."""
    notices.send(notices.status_changed(user_id, now))
