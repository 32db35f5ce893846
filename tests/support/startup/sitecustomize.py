"""Python runs this first in each process that a test starts, since conftest.py puts it on the path.

Imports make little garbage, and looking for it takes a fifth of a server's start. Looking once
more at the exit takes a quarter of a short command's time.
"""

import atexit
import gc

gc.set_threshold(100_000)
atexit.register(gc.freeze)
