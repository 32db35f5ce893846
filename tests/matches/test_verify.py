import json
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from matches.verify import MAX_BYTES, MisfitError, verify
from tests.matches.stored import annul, store_played, users
from tests.support.serve import ROOT, clean_environment, free_port


@pytest.fixture
def match(db):
    return store_played(*users("Zoë", "Bo"), rated=True)


@pytest.fixture
def log(get, match):
    return get(f"matches/{match.public_id}/log/")


@pytest.mark.any_stack
def test_a_file_saved_again_by_an_editor_verifies(log):
    text = json.dumps(log, indent="\t", ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        assert "all 31 entries" in verify(f"{text}\r\n".encode(encoding))


def test_an_annulled_match_verifies_by_the_result_that_was_played(get, match):
    annul(match)
    assert "annulled" in verify(json.dumps(get(f"matches/{match.public_id}/log/")).encode())


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda log: log["match"].update(seed="00" * 32), "seed does not fit"),
        (lambda log: log["match"].update(seed=None), "once the match is over"),
        (lambda log: log["entries"][6].update(seat=1 - log["entries"][6]["seat"]), "Entry 7 "),
        (
            lambda log: log["entries"][6].update(action={"type": "discard", "position": 9}),
            "Entry 7 ",
        ),
        (lambda log: log["entries"][6].update(action={"type": "cheat"}), "Entry 7 "),
        (lambda log: log["entries"][6].update(action={"type": "void"}, seat=9), "Entry 7 "),
        (lambda log: log["entries"][1]["action"].update(played=[{}]), "Entry 2 "),
        (lambda log: log["entries"].insert(3, "text"), "Entry 4 "),
        (lambda log: log["entries"].pop(6), "Entry 7 .* missing"),
        (lambda log: log["entries"].pop(), "Entry 31 is missing"),
        (lambda log: log["entries"].append(log["entries"][-1] | {"ply": 32}), "Entry 32 .* over"),
        (lambda log: log["match"].update(plies=5), "counts 5"),
        (lambda log: log["match"]["result"].update(winners=[]), "result does not fit"),
        (lambda log: log["match"]["players"][0].update(outcome="draw"), "outcomes"),
        (lambda log: log["match"].update(annulled={"result": log["match"]["result"]}), "voided"),
        (lambda log: log.update(rules_version=99), "version 99"),
        (lambda log: log.pop("entries"), "not a match's log"),
    ],
)
@pytest.mark.any_stack
def test_a_changed_log_is_refused_where_it_first_fails(log, change, complaint):
    change(log)
    with pytest.raises(MisfitError, match=complaint):
        verify(json.dumps(log).encode())


def test_a_file_that_is_no_log_is_refused_with_the_cause(tmp_path):
    file = tmp_path / "match.json"
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("verify_match", file)
    for content, cause in [
        (b"", "not JSON"),
        (b"<html>", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not a match's log"),
        (b" " * (MAX_BYTES + 1), "over 8 MiB"),
    ]:
        file.write_bytes(content)
        with pytest.raises(CommandError, match=cause):
            call_command("verify_match", file)


@pytest.mark.any_stack
def test_the_command_reads_standard_input_and_needs_no_database(log, tmp_path):
    nowhere = f"postgres://nobody@127.0.0.1:{free_port()}/none"
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "verify_match", "-"],
        input=json.dumps(log),
        env=clean_environment(BATTLECARDS_DATA_DIR=tmp_path, DATABASE_URL=nowhere),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert log["match"]["commitment"] in done.stdout
