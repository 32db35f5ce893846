"""A set whose cards loop to the engine's limits gets a share of the process, and no more."""

import pytest

from accounts.refusals import Refusal
from matches.api import records
from rooms.play import cpu_share
from rooms.play.cpu_share import CpuShare
from tests.decks.small_set import by_player

SCRATCH = "restore 1 life to this and deal 1 damage to this."
ITCH = f"Itch | creature | 0 | 0 | 9 | | | Turn end: {SCRATCH} When damaged: {SCRATCH}"


def test_costly_work_waits_for_all_that_is_owed_and_ordinary_work_for_nothing(monkeypatch):
    monkeypatch.setattr(cpu_share, "monotonic", lambda: 100.0)
    share = CpuShare()
    with share.admit(), share.admit(), pytest.raises(Refusal, match="busy"), share.admit():
        pass
    assert [share.charge(seconds) for seconds in (0.25, 0.001, 0.5)] == [1, 0, 3]
    with pytest.raises(Refusal) as refused, share.admit():
        pass
    assert refused.value.retry_after_ms == 3000


def test_a_looping_match_pays_for_its_moves_and_its_move_list(site, monkeypatch):
    charged = []

    def charge(share, seconds):
        charged.append(share)
        return 0

    monkeypatch.setattr(CpuShare, "charge", charge)
    ana = site.player("ana")
    options = {"set": by_player("ana", [ITCH]), "turn_seconds": None}
    ana.call("create_room", game="warbands", options=options)
    ana.call("add_bot", level="normal")
    match = ana.event("game_start")["match"]
    ana.move({"type": "mulligan", "cards": []})
    ana.reach(2)
    ana.move(next(action for action in ana.match["prompt"] if action["type"] == "play_card"))
    assert len(charged) == 3  # her two moves, and the bot's
    ana.call("moves")
    assert (len(charged), len(set(charged))) == (4, 2)

    ana.move({"type": "end_turn"})
    assert "turn_cut_short" in "".join(ana.received)
    ana.call("give_up")
    assert site.api("GET", f"matches/{match}/replay/").status_code == 200
    monkeypatch.setattr(records, "MOST_REPLAY_BYTES", 10_000)
    assert site.api("GET", f"matches/{match}/replay/").json()["code"] == "replay_too_long"
    assert site.api("GET", f"matches/{match}/log/").status_code == 200
