"""Python runs this first in each process that a test starts, since conftest.py puts it on the path.

Imports make little garbage, and looking for it takes a fifth of a server's start.
"""

import gc

gc.set_threshold(100_000)
