import os
import sys

import pytest

from rooms.realtime import child_process, job_runner


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the policy")
def test_a_stored_job_gives_way_at_once_to_any_other_process():
    with child_process.executor(job_runner.NICENESS) as pool:
        assert pool.submit(os.sched_getscheduler, 0).result() == os.SCHED_IDLE
