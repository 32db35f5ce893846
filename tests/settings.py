"""The real settings, on a data folder that is thrown away and never on a real site's database."""

import atexit
import gc
import os
import shutil
import tempfile

gc.set_threshold(100_000)  # imports make little garbage, and looking for it slows the start

for _name in [name for name in os.environ if name.startswith("BATTLECARDS_")]:
    del os.environ[_name]
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ[_name] = os.environ.get(f"TEST_{_name}", "")
os.environ["BATTLECARDS_DATA_DIR"] = tempfile.mkdtemp(prefix="battlecards-tests-")
atexit.register(shutil.rmtree, os.environ["BATTLECARDS_DATA_DIR"], ignore_errors=True)

from battlecards.settings import *  # noqa: E402, F403
