from accounts.models.conduct import Block, Quote, Report, Sanction, SanctionBody
from accounts.models.counters import Counter
from accounts.models.friends import Friendship
from accounts.models.mail import Mailbox, MailStatus
from accounts.models.site import Invitation, SiteSettings
from accounts.models.users import AVATARS, NAME_TAKEN, EarlierName, SignIn, User, UserBody

__all__ = [
    "AVATARS",
    "NAME_TAKEN",
    "Block",
    "Counter",
    "EarlierName",
    "Friendship",
    "Invitation",
    "MailStatus",
    "Mailbox",
    "Quote",
    "Report",
    "Sanction",
    "SanctionBody",
    "SignIn",
    "SiteSettings",
    "User",
    "UserBody",
]
