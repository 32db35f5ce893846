"""The tables of docs/games/core-set.md."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from games.warbands.balance.matches import Fixture, Played, play
from games.warbands.balance.report import Report
from games.warbands.cards import CardSet

GAMES = 90  # for each pairing of starter decks
TRIALS = 2100  # for each hero


def tournament(card_set: CardSet, fixtures: list[Fixture], processes: int = 1) -> list[Played]:
    one_game = partial(play, card_set)
    if processes == 1:
        return list(map(one_game, fixtures))
    with ProcessPoolExecutor(processes) as pool:
        return list(pool.map(one_game, fixtures, chunksize=50))


def course_table(report: Report) -> Iterator[str]:
    yield "| Median turns | Seat 0 wins |"
    yield "|--:|--:|"
    yield f"| {report.turns} | {report.first_seat} |"


def deck_table(report: Report) -> Iterator[str]:
    numbers = range(1, len(report.decks) + 1)
    yield f"| Deck | Wins | {' | '.join(f'Against {number}' for number in numbers)} |"
    yield "|---|--:|" + "--:|" * len(numbers)
    for number, (name, wins) in enumerate(report.decks.items(), 1):
        against = (
            "" if rival == name else f"{report.pairings[name, rival].value:.0%}"
            for rival in report.decks
        )
        yield f"| {number}. {name} | {wins} | {' | '.join(against)} |"


def card_table(report: Report) -> Iterator[str]:
    yield "| Card | Played when held | Wins in trials | Verdict |"
    yield "|---|--:|--:|---|"
    for worth in report.cards:
        figures = f"{worth.played or ''} | {worth.wins or ''}"
        yield f"| {worth.card.name} | {figures} | {worth.fault or 'worth playing'} |"
