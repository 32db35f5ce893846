"""The words of each mail, in the active language. Mails are plain text."""

from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts.mail import mailboxes
from accounts.models import Mailbox, SiteSettings
from games import catalog
from games.interface import BOT_LEVELS
from matches.models import bot_name
from matches.recording import to_datetime
from rooms.mail.news import Item, Kind


def confirmation(box: Mailbox) -> EmailMessage:
    # After the #, a browser keeps the token to itself: it reaches no log and no other site.
    link = f"{settings.SITE_URL}/mail/confirm/#{mailboxes.confirmation_token(box)}"
    body = _(
        "The player %(name)s asked to be notified at this address.\n\n"
        "If that is you, open this link within a day:\n\n%(link)s\n\n"
        "If it is not, there is nothing to do, and you will get no notifications.\n"
    )
    return _mail(box, _("Confirm your address"), body % {"name": box.user, "link": link}, {})


def notification(box: Mailbox, items: list[Item], now: int) -> EmailMessage:
    site, token = settings.SITE_URL, mailboxes.unsubscribe_token(box)
    footer = _(
        "You asked for this mail as %(name)s. Choose what you get:\n%(account)s\n\n"
        "Unsubscribe from all of it, without signing in:\n%(link)s\n"
    ) % {
        "name": box.user,
        "account": f"{site}/account/",
        "link": f"{site}/mail/unsubscribe/#{token}",
    }
    subject = _subject(items)
    lines = [f"{_line(item, now)}\n{site}{item.path}" for item in items]
    headers = {
        "List-Unsubscribe": f"<{site}/api/v1/mail/unsubscribe/{token}/>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    return _mail(box, subject, "\n\n".join([f"{subject}.", *lines, f"-- \n{footer}"]), headers)


def _subject(items: list[Item]) -> str:
    one, several = {
        Kind.TURNS: (_("Your turn against %(name)s"), _("Your turn in %(count)s matches")),
        Kind.DEADLINES: (
            _("Your time against %(name)s is running out"),
            _("Your time is running out in %(count)s matches"),
        ),
        Kind.CHALLENGES: (_("%(name)s has challenged you"), _("You have %(count)s new challenges")),
    }[items[0].kind]
    return (several if items[1:] else one) % {"name": _name(items[0]), "count": len(items)}


def _line(item: Item, now: int) -> str:
    ends = to_datetime(item.ends_at)
    line = (
        _("%(game)s against %(name)s. Answer by %(time)s (in %(left)s):")
        if item.kind == Kind.CHALLENGES
        else _("%(game)s against %(name)s. Move by %(time)s (in %(left)s):")
    )
    return line % {
        "game": _(catalog.GAMES[item.game].title),
        "name": _name(item),
        "time": f"{ends:%Y-%m-%d %H:%M} UTC",
        "left": timeuntil(ends, to_datetime(now)),
    }


def _name(item: Item) -> str:
    return _(item.name) if item.name in map(bot_name, BOT_LEVELS) else item.name


def _mail(box: Mailbox, subject: str, body: str, headers: dict[str, str]) -> EmailMessage:
    one_line = " ".join(f"[{SiteSettings.current().name}] {subject}".split())
    usual = {
        "Auto-Submitted": "auto-generated",  # so that no holiday notice answers it
        "Message-ID": make_msgid(domain=urlsplit(str(settings.SITE_URL)).hostname),
    }
    return EmailMessage(one_line, body, to=[box.address], headers=usual | headers)
