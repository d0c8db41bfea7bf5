"""Timing a whole process."""

import os
import subprocess
import sys
from typing import NamedTuple

FLOWSTUDIO = (sys.executable, "-m", "flowstudio")

#: A child's peak memory starts from its parent's, so a small process stands between.
_WATCHER = """
import os, subprocess, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024)
sys.exit(bool(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """At its peak."""
    printed: str


def cost_of(*command, cwd, **variables):
    # An installed program has its bytecode.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | variables
    done = subprocess.run(
        [sys.executable, "-c", _WATCHER, *command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        cwd=cwd,
        env=environment,
    )
    if done.returncode:
        raise RuntimeError(done.stdout)
    return Cost(*map(float, done.stdout.split()[-2:]), done.stdout)


def least_cost(*command, cwd):
    """Of five runs, or of as many as are begun within ten seconds."""
    costs = []
    while len(costs) < 5 and sum(cost.seconds for cost in costs) < 10:
        costs.append(cost_of(*command, cwd=cwd))
    return min(costs)
