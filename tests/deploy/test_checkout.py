"""What a checkout installs, and what it keeps out of git and out of images."""

import re
import subprocess
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.deploy.programs import require
from tests.support.serve import ROOT

SECRETS = ["deploy/secret_key", "deploy/battlecards.dump", "backups/x/battlecards.sqlite3"]


def listed_in(file):
    lines = (ROOT / file).read_text().splitlines()
    return [Requirement(line) for line in lines if re.match(r"\w", line)]


def test_every_package_that_is_needed_is_installed_at_its_locked_version():
    locked = {
        canonicalize_name(pin.name): pin.specifier
        for pin in listed_in("constraints.txt")
        if not pin.marker or pin.marker.evaluate()
    }
    needed = [(each, "") for file in ROOT.glob("requirements*.txt") for each in listed_in(file)]
    seen = set()
    for package, extra in needed:
        if package in seen or (package.marker and not package.marker.evaluate({"extra": extra})):
            continue
        seen.add(package)
        version = metadata.version(package.name)
        assert version in package.specifier & locked[canonicalize_name(package.name)], package
        more = map(Requirement, metadata.requires(package.name) or ())
        needed += [(each, extra) for each in more for extra in package.extras or [""]]
    assert {canonicalize_name(package.name) for package in seen} == locked.keys()


@pytest.mark.parametrize("path", SECRETS)
def test_a_backup_inside_the_checkout_is_ignored(path, tmp_path):
    """Docker reads `**/` and `*` as git does."""
    git = require("git", "git")
    subprocess.run([git, "init", "--quiet", tmp_path], check=True)
    for rules in (".gitignore", ".dockerignore"):
        lines = (ROOT / rules).read_text().splitlines()
        anchored = [line for line in lines if rules == ".gitignore" or line.startswith("**/")]
        (tmp_path / ".gitignore").write_text("\n".join(anchored))
        assert subprocess.run([git, "check-ignore", "-q", path], cwd=tmp_path).returncode == 0
