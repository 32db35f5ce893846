import subprocess
import sys

import pytest

from tests.deploy.programs import require
from tests.support.serve import ROOT, ServeProcess


def test_the_deployment_check_is_clean_with_the_example_variables(tmp_path):
    lines = (ROOT / "deploy/battlecards.env").read_text().splitlines()
    variables = dict(line.split("=", 1) for line in lines if line and not line.startswith("#"))
    del variables["BATTLECARDS_DATA_DIR"]
    check = ["check", "--deploy", "--fail-level", "WARNING"]
    result = ServeProcess(tmp_path, **variables).manage(*check)
    assert (result.returncode, result.stderr) == (0, "")
    assert ServeProcess(tmp_path).manage(*check).returncode == 1


@pytest.mark.cluster
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    shipped = (ROOT / "deploy/battlecards@.service").read_text()
    unit = tmp_path / "battlecards@8000.service"
    unit.write_text(shipped.replace("/opt/battlecards/.venv/bin/python", sys.executable))
    command = [require("systemd-analyze", "systemd"), "verify", unit]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert unit.name not in result.stderr  # a misspelt setting is only a warning
