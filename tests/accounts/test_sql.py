"""The plain SQL reads and writes what the ORM would."""

from datetime import UTC, datetime

import pytest
from django.forms.models import model_to_dict

from accounts import sql
from accounts.models import User
from matches.models import Match, Player

pytestmark = pytest.mark.django_db
ODD = "'\"\\ %s {in} ñ 🂡"


def a_match(**fields):
    began = datetime(2026, 3, 29, 1, 2, 3, 4500, tzinfo=UTC)
    options = {"text": ODD, "big": 2**53 + 1, "share": 0.1 + 0.2, "none": None}
    usual = {"game": ODD, "rules_version": 1, "options": options, "listed": True}
    return Match(**usual | {"started_at": began} | fields)


def values(instance):
    fields = instance._meta.concrete_fields
    found = (getattr(instance, field.attname) for field in fields)
    return [bytes(each) if isinstance(each, memoryview) else each for each in found]


@pytest.mark.parametrize("result", [None, {"winners": [0]}])
def test_a_row_is_the_same_whichever_writes_it_and_whichever_reads_it(result):
    plain, usual = a_match(result=result), a_match(result=result)
    sql.insert(plain)
    usual.save()
    for match in (plain, usual):
        (loaded,) = sql.load(Match, "id = %s", match.pk)
        assert values(loaded) == values(Match.objects.get(pk=match.pk)) == values(match)
        assert (loaded.listed, loaded.rated) == (True, False)
        assert type(loaded.listed) is bool
    assert Match.objects.filter(result__isnull=True).count() == (2 if result is None else 0)
    assert Match.objects.filter(started_at=plain.started_at).count() == 2


def test_an_update_stores_only_the_fields_that_it_names():
    sql.insert(match := a_match())
    before = model_to_dict(Match.objects.get())
    match.plies, match.game = 7, "another"
    sql.update(match, "plies")
    assert model_to_dict(Match.objects.get()) == before | {"plies": 7}
    sql.update(match)
    assert Match.objects.get().game == "another"


def test_a_foreign_key_is_followed_in_the_same_query(django_assert_num_queries):
    user, match = User.objects.create_user("Ada"), a_match()
    match.save()
    common = {"match": match, "game": "", "rated": False, "listed": False}
    common["started_at"] = match.started_at
    sql.insert(Player(seat=0, user=user, **common), Player(seat=1, bot_level="easy", **common))
    with django_assert_num_queries(1):
        person, bot = sql.load(Player, "match_id {in}", {match.pk, 2**62}, related="user")
        assert (values(person.user), bot.user) == (values(user), None)
    assert sql.load(Player, "match_id {in}", []) == []
