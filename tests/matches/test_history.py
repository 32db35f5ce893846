import gc
import weakref

from django.db.models.signals import post_init

from matches import history
from matches.models import Match


def test_describing_matches_leaves_no_rows_for_the_garbage_collector(site, playing):
    match_id = Match.objects.get().pk
    site.stop()
    rows = []

    def remember(instance, **_):
        rows.append(weakref.ref(instance))

    post_init.connect(remember)
    gc.disable()
    try:
        (record,) = history.describe_all([match_id])
        assert [row() for row in rows] == [None] * 5  # the match, two players and their users
    finally:
        gc.enable()
        post_init.disconnect(remember)
    assert [player["username"] for player in record["players"]] == [p.name for p in playing]
