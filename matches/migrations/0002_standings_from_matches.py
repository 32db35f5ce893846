from django.conf import settings
from django.db import migrations, models

# Two who lost the same match were given a draw against each other.
SHARED_LOSSES = """
    SELECT count(*) FROM matches_player mine JOIN matches_player theirs USING (match_id)
    WHERE mine.user_id = matches_tally.user_id AND theirs.user_id = matches_tally.against
        AND mine.game = matches_tally.game AND mine.outcome = 'loss' AND theirs.outcome = 'loss'
"""
TAKE_BACK_DRAWS = f"""
    UPDATE matches_tally SET draws = draws - ({SHARED_LOSSES}) WHERE against <> 0 AND draws > 0
"""


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddIndex(
            model_name="player",
            index=models.Index(
                condition=models.Q(("game", "campaign"), ("outcome", "win")),
                fields=["user", "match"],
                name="levels_won",
            ),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["game", "rating", "id"], name="all_ratings"),
        ),
        # Every level that it counted is a stored match.
        migrations.DeleteModel(name="Progress"),
        migrations.RunSQL(TAKE_BACK_DRAWS),
    ]
