"""The example as its walk-through tells it. tests/browser/test_plug_in.py installs and plays it."""

import re
import shutil
import subprocess
import sysconfig
import venv

import pytest

from tests.support.serve import ROOT, clean_environment

EXAMPLE = ROOT / "examples/liars_card"
GUIDE = (ROOT / "docs/adding-a-game.md").read_text()


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


def test_the_walk_through_quotes_the_whole_example_word_for_word():
    game = (EXAMPLE / "liars_card/__init__.py").read_text()
    unquoted = game[game.index("class Bid") :] + (EXAMPLE / "test_liars_card.py").read_text()
    for block in blocks("python"):
        assert block in unquoted
        unquoted = unquoted.replace(block, "", 1)
    assert unquoted.strip() == ""


@pytest.fixture
def clone(tmp_path):
    """Its .venv is new, but sees the packages of this one, so that pip needs no network."""
    clone = tmp_path / "battlecards"
    venv.create(clone / ".venv", symlinks=True)
    for path in ROOT.iterdir():
        if path.is_file():
            shutil.copy(path, clone)
        elif not path.name.startswith("."):
            (clone / path.name).symlink_to(path)
    (packages,) = clone.glob(".venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    for name in ("pip", "pytest"):
        script = clone / ".venv/bin" / name
        # Without -P, the current folder would be importable, which it is not for the real script.
        script.write_text(f'#!/bin/sh\nexec "{script.with_name("python")}" -P -m {name} "$@"')
        script.chmod(0o755)
    (clone / ".venv/.installed").touch()  # as `make setup` leaves it
    return clone


@pytest.mark.any_stack
def test_the_guides_commands_test_a_copy_outside_the_clone(clone):
    set_up, _, test, _ = blocks("sh")
    # pip reads this "0" as "no isolation".
    offline = {"PIP_NO_INDEX": 1, "PIP_NO_BUILD_ISOLATION": 0}
    ran = subprocess.run(
        ["sh", "-ec", set_up + test],
        cwd=clone,
        env=clean_environment(**offline, PYTHONPATH="", PYTEST_DISABLE_PLUGIN_AUTOLOAD=1),
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert f"rootdir: {clone.parent / 'liars_card'}\n" in ran.stdout
    assert " 1 passed" in ran.stdout
