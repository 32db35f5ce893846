import os
import shutil

import pytest


def require(program, package):
    """A program's path. Debian keeps some where only root looks."""
    found = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    if not found:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"This test needs `{program}`: `sudo apt-get install {package}` on Debian.")
    return found
