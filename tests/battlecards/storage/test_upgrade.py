"""What the first release stored wrongly, or in another shape, is put right by migrating."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from tests.battlecards.storage.sites import run
from tests.battlecards.storage.test_releases import RELEASES
from tests.support.client import PASSWORD, api
from tests.support.serve import ServeProcess


def said(line, name, text, theirs=False):
    time = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}"
    quote = {"id": line, "username": name, "text": text, "spectator": False, "time": time}
    return quote | {"theirs": theirs, "reported": theirs}


CHAT = [said(1, "Guest-1", "Good luck"), said(8, "Gone", "bye"), said(9, "Troll", "rude", True)]
ROWS = f"""
INSERT INTO accounts_user (id, password, is_superuser, username, name_key, email, guest, bot,
    avatar, has_history, last_address, last_browser, is_active, is_staff, date_joined)
VALUES (8, '!x', 0, 'Deleted-0123456789', 'deleted-0123456789', '', 0, 0, '', 0, '', '', 0, 0,
    '2026-01-01'),
    (9, '!x', 0, 'Zоë', 'zоë', '', 0, 0, '', 0, '', '', 1, 0, '2026-01-01');
UPDATE accounts_user SET username = 'Player-1', name_key = 'player-1', former_name_key = 'troll'
    WHERE id = 3;
UPDATE accounts_report SET chat = '{json.dumps(CHAT)}';
INSERT INTO accounts_report (username, reason, text, match, chat, created_at, verdict, user_id)
VALUES ('Gone', 'abuse', '', '', '{json.dumps([said(8, "Gone", "bye", True)])}',
    '2026-01-01', '', 8);
INSERT INTO django_admin_log (action_time, user_id, action_flag, content_type_id, object_id,
    object_repr, change_message)
SELECT '2026-01-01', 1, 2, (SELECT id FROM django_content_type WHERE model = column1), column2,
    column3, column4
FROM (VALUES ('user', '3', 'Player-1', 'New name for Troll: Renamed.'),
    ('user', '8', 'Gone', 'Mute for Gone: Muted.'), ('report', '2', 'Gone: abuse', 'Closed: mute'),
    ('line', '8', 'bye', 'Hid a line by Gone'), ('line', '9', 'rude', 'Hid a line by Troll'));
-- Zoë lost a hand of Jinhua. Now Troll lost it too, and the two have a draw.
INSERT INTO matches_player (seat, bot_level, outcome, provisional, experience, game, rated, listed,
    started_at, finished_at, match_id, user_id)
SELECT 5, '', 'loss', 0, 0, game, 0, listed, started_at, finished_at, match_id, 3
FROM matches_player WHERE user_id = 1 AND game = 'jinhua';
INSERT INTO matches_tally (user_id, against, game, wins, losses, draws, experience)
VALUES (1, 3, 'jinhua', 0, 0, 2, 0);
UPDATE matches_player SET outcome = 'win' WHERE user_id = 1 AND game = 'campaign';
INSERT INTO matches_progress (user_id, levels_won) VALUES (1, 1);
"""
READ = """
import json
from django.contrib.admin.models import LogEntry
from accounts.models import Quote, Report, User
from matches.models import Tally

print(json.dumps([list(rows.order_by("pk")) for rows in (
    Quote.objects.values_list("user", "text", "reported"),
    Report.objects.values_list("username", flat=True),
    LogEntry.objects.values_list("object_id", "object_repr", "change_message"),
    User.objects.filter(pk__gte=3).values_list("former_name", "deleted"),
    Tally.objects.filter(against=3).values_list("draws", flat=True),
)]))
"""


def test_reports_names_levels_and_tallies_carry_over(tmp_path):
    with closing(sqlite3.connect(tmp_path / "battlecards.sqlite3")) as database:
        database.executescript(RELEASES[0].read_text() + ROWS)
    server = ServeProcess(tmp_path).start()
    try:
        assert api(server.url, "GET", "users/Zoë/").json()["levels_won"] == 1
        assert api(server.url, "GET", "users/Zоë/").json()["id"] == 9  # a look-alike stays
        found = api(server.url, "GET", "users/?q=zoe").json()["results"]
        assert [user["username"] for user in found] == ["Zoë"]
        for name in ("Ζoë", "Trοll"):
            refused = api(
                server.url, "POST", "auth/register/", {"username": name, "password": PASSWORD}
            )
            assert "looks too much like" in refused.json()["message"]
    finally:
        server.stop()
    quotes, reports, trail, users, draws = json.loads(run(server, READ))
    assert quotes == [[1, "Good luck", False], [3, "rude", True]]
    assert reports == ["Troll", "Deleted-0123456789"]
    assert trail == [
        ["3", "Troll", "New name: Renamed."],
        ["8", "Deleted-0123456789", "Mute: Muted."],
        ["2", "Deleted-0123456789", "Closed: mute"],
        ["8", "Deleted", "Hid chat line 8"],
        ["3", "Troll: rude", "Hid chat line 9"],
    ]
    assert users == [["Troll", False], ["", True], ["", False]]
    assert draws == [1]


def test_a_backup_that_the_first_release_made_is_known_for_one(tmp_path):
    with (
        closing(sqlite3.connect(tmp_path / "live.sqlite3")) as live,
        closing(sqlite3.connect(tmp_path / "battlecards.sqlite3")) as copy,
    ):
        live.executescript(RELEASES[0].read_text() + "PRAGMA journal_mode=WAL;")
        live.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
    server = ServeProcess(tmp_path).start()
    server.stop()
    assert "voided its 1 live matches" in server.log
