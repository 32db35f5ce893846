from datetime import timedelta

from django.utils import timezone

from accounts import sanctions
from accounts.models import Sanction, User


def test_a_ban_in_force_or_a_closed_account_shuts_out_in_sql_as_in_the_orm(db):
    def user(name, kind=None, minutes=1, **fields):
        made = User.objects.create(username=name, **fields)
        if kind:
            until = timezone.now() + timedelta(minutes=minutes)
            Sanction.objects.create(user=made, kind=kind, until=until)
        return made.pk

    shut_out = {user("Banned", "ban"), user("Closed", is_active=False)}
    others = {user("Honest"), user("Muted", "mute"), user("Back", "ban", minutes=-1)}
    assert sanctions.shut_out_among("accounts_user", "id") == shut_out
    assert {each.pk for each in sanctions.without_shut_out(User.objects.all())} == others
