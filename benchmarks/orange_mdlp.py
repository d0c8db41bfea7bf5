"""Run by `scoring` in Orange's environment. Prints the seconds and the number of cuts."""

import json
import sys
import time

import numpy as np
from Orange.data import ContinuousVariable, DiscreteVariable, Domain, Table
from Orange.preprocess.discretize import EntropyMDL

x, y = (np.load(sys.argv[1])[name] for name in "xy")
fields = [ContinuousVariable(f"x{number}") for number in range(x.shape[1])]
domain = Domain(fields, DiscreteVariable("y", values=[f"k{n}" for n in range(y.max() + 1)]))
table = Table.from_numpy(domain, x, y.astype(float))
seconds = []
while len(seconds) < 3 and sum(seconds) < 5:
    start = time.perf_counter()
    binned = [EntropyMDL()(table, field) for field in fields]
    seconds.append(time.perf_counter() - start)
print(json.dumps([min(seconds), sum(len(field.values) - 1 for field in binned)]))
