"""Tests that any game can run: `check(MyGame())`. docs/adding-a-game.md lists them."""

from collections.abc import Callable
from random import Random
from typing import Any

from games.interface import Game, Lineup
from games.kit import bots, declaration, endings, moves, purity, reviews, secrecy
from games.kit.match import GameFault
from games.kit.playing import seeded_match

__all__ = ["GameFault", "check"]

FOR_EVERY_MATCH = (
    moves.turns_are_announced,
    endings.who_is_out_stays_out,
    endings.the_result_adds_up,
    purity.the_log_replays,
)
SLOWER = (
    declaration.a_bad_setup_is_refused,
    moves.prompted_actions_are_accepted,
    moves.other_actions_are_refused,
    endings.a_timeout_ends_the_turn,
    endings.anybody_can_resign,
    purity.entries_change_only_a_copy,
    purity.what_is_told_is_fresh_json,
    bots.bots_play_whole_turns,
    reviews.a_redeal_keeps_the_seen_and_forgets_the_rest,
    secrecy.the_seed_is_never_told,
    secrecy.nothing_says_more_than_the_view,
)
ENTRIES_EXAMINED = 400  # by the slower checks: a few long matches, or many short ones


def check(
    game: Game[Any],
    matches: int = 40,
    disguise: secrecy.Disguise | None = None,
    lineup: Callable[[Random], Lineup] | None = None,
) -> None:
    """Plays seeded matches, and raises GameFault at the first promise that `game` breaks.

    `disguise(state, viewer, chance)` changes at random, in place, all that `viewer` may not see.
    Only with it can the kit tell that a view shows a secret.
    `lineup(chance)` says who plays, for a game that needs more than heroes and coins.
    """
    declaration.the_class_is_complete(game)
    examined = 0
    for number in range(matches):
        match = seeded_match(game, number, lineup(Random(number)) if lineup else None)
        for quick in FOR_EVERY_MATCH:
            quick(match)
        if examined < ENTRIES_EXAMINED:
            examined += len(match.log)
            for slower in SLOWER:
                slower(match)
            if disguise:
                secrecy.secrets_change_nothing(match, disguise)
