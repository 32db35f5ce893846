"""A running report's next step is one batch of games."""

from functools import partial
from math import inf

from decks.balance import batch, reports
from matches import leases

LIMITS = batch.Limits()


class Turn(leases.Turn):
    most_seconds = inf  # it runs no plug-in, and `LIMITS` ends it

    def store(self, result: batch.Progress) -> None:
        self.succeed(
            result.is_done,
            games=result.games,
            outcomes=result.outcomes,
            cpu_seconds=result.cpu_seconds,
            **({"findings": result.findings} if result.findings else {}),
        )


def claim(now: int, until: int) -> Turn | None:
    leased = leases.lease_first(reports.running(), now, until)
    fields = ("version__content", "version__digest", "games_planned", "outcomes", "cpu_seconds")
    if leased is None or (found := leased.values_list(*fields).first()) is None:
        return None
    content, seed, planned, outcomes, spent = found
    return Turn(leased, partial(batch.play, content, seed, planned, bytes(outcomes), spent, LIMITS))
