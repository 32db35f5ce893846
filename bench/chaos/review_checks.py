"""Checks that each review was made once and is right, and that retries counted for nothing."""

import json
from collections import Counter
from collections.abc import Iterator

import msgspec

from bench.chaos.record import Record
from bench.chaos.stored import Stored, StoredMatch
from games import catalog
from games.interface import Json
from matches.reviews import step

ONE_IN = 10  # is worked out afresh


def lost_reviews(record: Record, stored: Stored) -> Iterator[str]:
    reviews = record.reviews
    states = {review.match: review.state for review in reviews.stored}
    for name, asked in reviews.asked.items():
        if asked.acknowledged and states.get(name) != "done":
            yield f"{name}: its review was acknowledged, and is {states.get(name, 'missing')}"
        if set(asked.statuses) - {200, 202}:
            yield f"{name}: requests for its review got {asked.statuses}"


def doubled_reviews(record: Record, stored: Stored) -> Iterator[str]:
    reviews = record.reviews
    for name, rows in Counter(review.match for review in reviews.stored).items():
        if name not in reviews.asked:
            yield f"{name}: nobody asked for its review"
        elif (times := max(rows, reviews.asked[name].statuses.count(202))) > 1:
            yield f"{name}: its review was begun {times} times"


def wrong_reviews(record: Record, stored: Stored) -> Iterator[str]:
    asked = record.reviews.asked
    done = {r.match: r.findings or {} for r in record.reviews.stored if r.state == "done"}
    for name, findings in done.items():
        reviewed = [(move["ply"], move["seat"]) for move in findings["moves"]]
        if reviewed != [(entry.ply, entry.seat) for entry in stored[name].entries]:
            yield f"{name}: its review does not have one move for each entry"
        elif name in asked and asked[name].moves != findings["moves"]:
            yield f"{name}: its player was not shown the stored review"
    # Those that took longest are the likeliest to have been interrupted.
    whole = [name for name in asked if name in done and not done[name]["cut_short"]]
    whole.sort(key=lambda name: asked[name].waited_ms, reverse=True)
    for name in whole[: 1 + len(whole) // ONE_IN]:
        fresh = afresh(stored[name])
        if any(done[name][part] != fresh[part] for part in ("start", "moves")):
            yield f"{name}: its review differs from one that is worked out afresh"


def wrong_retries(record: Record, stored: Stored) -> Iterator[str]:
    seats, retries = record.reviews.seats, _retries(stored)
    for seat in seats:
        if seat.match in retries and (seat.public or seat.experience):
            yield f"{seat.match}: a retry is listed, is rated or earned experience"
    for username in {seat.username for seat in seats if seat.match in retries}:
        others = [s for s in seats if s.username == username and s.match not in retries]
        counted = [s for s in others if any(stored[s.match].outcomes.values())]
        earned = len(counted), sum(seat.experience for seat in counted)
        if (tally := record.reviews.tallies.get(username, (0, 0))) != earned:
            yield f"{username}: has {tally} matches and experience, but {earned} without retries"


def count(record: Record, stored: Stored) -> dict[str, int]:
    return {
        "reviews": sum(review.state == "done" for review in record.reviews.stored),
        "retries": len(_retries(stored)),
    }


def afresh(match: StoredMatch) -> Json:
    """In one step, in this process."""
    rules = type(catalog.rules(match.game, match.rules_version))
    log = [(entry.seat, json.dumps(entry.action)) for entry in match.entries]
    at_once = step.Limits(step=step.LIMITS.review)
    review = step.carry_on(rules, match.seed, match.setup, log, None, at_once)
    findings: Json = json.loads(msgspec.json.encode(review))
    return findings


def _retries(stored: Stored) -> set[str]:
    return {name for name, match in stored.items() if "tried_again" in match.setup}
