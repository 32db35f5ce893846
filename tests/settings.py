"""The real settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["BATTLECARDS_DATA_DIR"] = tempfile.mkdtemp(prefix="battlecards-tests-")
atexit.register(shutil.rmtree, os.environ["BATTLECARDS_DATA_DIR"], ignore_errors=True)

from battlecards.settings import *  # noqa: E402, F403
from battlecards.settings import CHANNEL_LAYERS, DATABASES, REDIS_URL, SQLITE_FILE  # noqa: E402

# The server's threads need a file: each would have its own in-memory database.
if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["TEST"] = {"NAME": str(SQLITE_FILE)}
if REDIS_URL:
    CHANNEL_LAYERS["default"]["CONFIG"]["prefix"] = f"tests-{os.getpid()}"
