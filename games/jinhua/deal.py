"""Who plays with what, who acts first, and the deal."""

import msgspec

from games.interface import Json, Lineup
from games.jinhua.cards import ANTES, HAND_SIZE, new_deck, rank
from games.jinhua.state import SEATS, Player, State
from games.shuffle import shuffled


class Setup(msgspec.Struct):
    deck: str
    coins: list[int | None]  # by seat, before the ante; None for a seat that is not dealt in
    first: int


def setup_for(lineup: Lineup, deck: str) -> Json:
    coins = [None if entrant is None else entrant.coins for entrant in lineup.entrants]
    dealt = [seat for seat, balance in enumerate(coins) if balance is not None]
    winners = [seat for seat in dealt if seat in lineup.last_winners]
    return msgspec.structs.asdict(Setup(deck, coins, (winners or dealt)[0]))


def deal(seed: bytes, fields: Json) -> State:
    setup = _read(fields)
    ante = ANTES[setup.deck]
    deck = shuffled(new_deck(setup.deck), seed, "deck")
    players = {}
    for seat, coins in enumerate(setup.coins):
        if coins is not None:
            hand, deck = deck[:HAND_SIZE], deck[HAND_SIZE:]
            players[seat] = Player(tuple(sorted(hand, key=rank, reverse=True)), coins - ante, ante)
    return State(setup.deck, players, first=setup.first, turn=setup.first, stake=ante)


def _read(fields: Json) -> Setup:
    """The setup may come from anybody's file, by way of `verify_match`."""
    try:
        setup = msgspec.convert(fields, Setup)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
    if setup.deck not in ANTES:
        raise ValueError("There is no such deck.")
    balances = {seat: coins for seat, coins in enumerate(setup.coins) if coins is not None}
    if len(setup.coins) != SEATS or len(balances) < 2:
        raise ValueError(f"A table has {SEATS} seats, of which two or more are dealt in.")
    if min(balances.values()) < ANTES[setup.deck]:
        raise ValueError("A player cannot pay the ante.")
    if setup.first not in balances:
        raise ValueError("The seat that acts first is not dealt in.")
    return setup
