"""A running review's next step is a few moves. Users take turns, each with their oldest review."""

from dataclasses import dataclass
from functools import partial

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games import catalog
from games.review.summary import Review
from matches import leases
from matches.models import MatchReview
from matches.reviews import step
from matches.reviews.asking import running


@dataclass(frozen=True)
class Turn(leases.Turn):
    asked_by: int | None
    entries: int

    most_seconds = 30.0  # well past what `step.LIMITS` allows, so only a plug-in that hangs

    def store(self, result: Review) -> None:
        is_done = len(result.moves) == self.entries
        findings = msgspec.json.encode(result).decode()
        try:
            msgspec.json.decode(findings, type=Review)
        except msgspec.ValidationError:  # a plug-in's estimate was not a number
            self.fail()
            return
        with transaction.atomic():
            self.succeed(is_done, plies=len(result.moves), findings=findings)
            if is_done:
                self._send_next_to_the_back()

    def _send_next_to_the_back(self) -> None:
        """Or else a user's short reviews would all pass another's that was asked for later."""
        own = running().filter(asked_by=self.asked_by).order_by("pk")
        # If it is locked, another process has taken it, or its account is being deleted.
        for pk in own.select_for_update(skip_locked=True).values_list("pk", flat=True)[:1]:
            own.filter(pk=pk).update(waiting_since=timezone.now())


def claim(now: int, until: int) -> Turn | None:
    earlier = running().filter(asked_by=OuterRef("asked_by"), pk__lt=OuterRef("pk"))
    leased = leases.lease_first(running().filter(~Exists(earlier)), now, until)
    if leased is None or (review := leased.select_related("match").first()) is None:
        return None
    match = review.match
    if not match.is_reviewable:  # its plug-in has been removed
        leases.end_turn(leased, state=MatchReview.State.FAILED)
        return claim(now, until)
    rules = type(catalog.rules(match.game, match.rules_version))
    log = list(match.entries.order_by("ply").values_list("seat", "action"))
    so_far = msgspec.json.decode(review.findings, type=Review | None)
    work = partial(step.carry_on, rules, bytes(match.seed), match.setup, log, so_far, step.LIMITS)
    return Turn(leased, work, review.asked_by_id, len(log))
