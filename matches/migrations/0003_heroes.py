from typing import Any

from django.conf import settings
from django.db import migrations, models

# Where the setups of Heroes and of the campaign name a seat's hero.
HERO = {
    "sqlite": """coalesce(
        json_extract(setup, '$.heroes[' || seat || ']'),
        json_extract(setup, '$.sides[' || seat || '].hero')
    )""",
    "postgresql": "coalesce(setup -> 'heroes' ->> seat, setup -> 'sides' -> seat ->> 'hero')",
}
COUNT_BY_HERO = """
    INSERT INTO matches_tally (user_id, against, game, hero, wins, losses, draws, experience)
    SELECT user_id, 0, game, hero, count(*) FILTER (WHERE outcome = 'win'),
        count(*) FILTER (WHERE outcome = 'loss'), count(*) FILTER (WHERE outcome = 'draw'), 0
    FROM matches_player WHERE user_id IS NOT NULL AND hero IS NOT NULL AND outcome <> ''
    GROUP BY user_id, game, hero
"""


def copy_heroes(apps: Any, editor: Any) -> None:
    editor.execute(f"""
        UPDATE matches_player SET hero = (
            SELECT nullif({HERO[editor.connection.vendor]}, '')
            FROM matches_match WHERE matches_match.id = match_id
        ) WHERE game IN ('heroes', 'campaign')
    """)


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0002_standings_from_matches"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="tally",
            name="one_tally_of_a_kind",
        ),
        migrations.RemoveIndex(
            model_name="player",
            name="seats_by_start",
        ),
        migrations.RemoveIndex(
            model_name="player",
            name="seats_by_finish",
        ),
        migrations.AddField(
            model_name="player",
            name="hero",
            field=models.TextField(null=True),
        ),
        migrations.AddField(
            model_name="tally",
            name="hero",
            field=models.TextField(
                db_default="", help_text="The user's own, or empty for all matches."
            ),
        ),
        # Before the indexes, which are quicker to build than to update.
        migrations.RunPython(copy_heroes, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                fields=[
                    "user",
                    "started_at",
                    "match",
                    "listed",
                    "rated",
                    "outcome",
                    "game",
                    "hero",
                ],
                name="seats_by_start",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                fields=[
                    "user",
                    "finished_at",
                    "match",
                    "listed",
                    "rated",
                    "outcome",
                    "game",
                    "hero",
                ],
                name="seats_by_finish",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("hero__isnull", False), ("listed", True)),
                fields=["hero", "game", "rated", "started_at", "match"],
                name="heroes_by_start",
            ),
        ),
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(
                    ("finished_at__isnull", False), ("hero__isnull", False), ("listed", True)
                ),
                fields=["hero", "game", "rated", "finished_at", "match"],
                name="heroes_by_finish",
            ),
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("user", "against", "game", "hero"), name="one_tally_of_a_kind"
            ),
        ),
        migrations.RunSQL(COUNT_BY_HERO, "DELETE FROM matches_tally WHERE hero <> ''"),
    ]
