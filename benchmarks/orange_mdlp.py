"""Run by `cart_speed` in Orange's environment. Prints three timings and the number of cuts."""

import json
import sys
import time

import numpy as np
from Orange.data import ContinuousVariable, DiscreteVariable, Domain, Table
from Orange.preprocess.discretize import EntropyMDL

arrays = np.load(sys.argv[1])
fields = [ContinuousVariable(f"x{number}") for number in range(arrays["x"].shape[1])]
domain = Domain(fields, DiscreteVariable("y", values=("no", "yes")))
table = Table.from_numpy(domain, arrays["x"], arrays["y"].astype(float))
seconds = []
for _ in range(3):
    start = time.perf_counter()
    binned = [EntropyMDL()(table, field) for field in fields]
    seconds.append(time.perf_counter() - start)
print(json.dumps([seconds, sum(len(field.values) - 1 for field in binned)]))
