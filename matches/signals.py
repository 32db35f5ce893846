from django.dispatch import Signal

# Each receiver returns names of heroes that no game lists, because they belong to a set of cards.
heroes_wanted = Signal()

# Each receiver is given `matches`, and describes the set of cards of each, by the match's id.
sets_wanted = Signal()

# Sent with `tournament` and `series`, in the transaction that begins, ends or annuls its match, or
# closes the room in which one was to be played.
tournament_match_changed = Signal()

# Each receiver is given `public_ids` of tournaments, and returns those that `viewer_id` may know.
known_tournaments_wanted = Signal()

# Each receiver lists the tournaments that `user_id` has won, as `viewer_id` may see them.
tournaments_won_wanted = Signal()

# Sent once a stored job is committed, so that this process can begin it at once.
job_added = Signal()
