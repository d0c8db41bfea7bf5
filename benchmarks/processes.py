"""Timing a whole process."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

FLOWSTUDIO = (sys.executable, "-m", "flowstudio")


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """At its peak."""
    printed: str


def cost_of(*command, **options):
    start = time.perf_counter()
    command = list(map(str, command))
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    ) as process:
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(printed)
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1024, printed)
