"""Seeded synthetic tables. The target is the column `y`."""

import numpy as np
import pandas as pd

FLIPPED = 0.05


def numeric(rows, seed=0):
    """20 normal fields to 4 decimals. Two classes depend non-linearly on 8 of them."""
    generator = np.random.default_rng(seed)
    x = generator.normal(size=(20, rows)).round(4)
    signal = x[0] * x[1] + np.sin(2 * x[2]) + x[3] ** 2 - 1 + x[4] - np.abs(x[5]) * x[6] + x[7] / 2
    labels = (signal > 0) ^ (generator.random(rows) < FLIPPED)
    frame = pd.DataFrame({f"x{index}": column for index, column in enumerate(x)})
    return frame.assign(y=pd.Categorical.from_codes(labels.astype(int), ["no", "yes"]))


def mixed(rows, seed=0):
    """10 log-normal and 10 nominal fields (2 to 50 categories), 5% gaps in five, three classes."""
    generator = np.random.default_rng(seed)
    sizes = [2, 3, 4, 5, 6, 8, 12, 20, 30, 50]
    effects = [np.random.default_rng(size).normal(size=size) for size in sizes]
    z = generator.normal(size=(10, rows))
    codes = [generator.integers(size, size=rows) for size in sizes]
    effect = [effects[index][codes[index]] for index in range(10)]
    signal = z[0] + z[1] * effect[1] + np.abs(z[2]) - z[3] / 2 + effect[3] + effect[7] / 2
    labels = np.digitize(signal, [0.0, 1.5])
    flipped = generator.random(rows) < FLIPPED
    labels[flipped] = (labels[flipped] + generator.integers(1, 3, flipped.sum())) % 3

    frame = pd.DataFrame({f"x{index}": np.exp(column).round(4) for index, column in enumerate(z)})
    for index, size in enumerate(sizes):
        names = [f"v{code:02}" for code in range(size)]
        frame[f"c{index}"] = pd.Categorical.from_codes(codes[index], names)
    for name in ["x0", "x3", "x6", "c3", "c8"]:
        frame[name] = frame[name].mask(generator.random(rows) < 0.05)
    return frame.assign(y=pd.Categorical.from_codes(labels, ["high", "low", "middle"]))


def awkward(rows, seed=0):
    """Unlike the others: 30 classes, heavy ties, 250 categories, 40% gaps, sorted by a field."""
    generator = np.random.default_rng(seed)
    x = generator.integers(0, 12, (8, rows)).astype(float)
    x[0].sort()
    shop = generator.integers(250, size=rows)
    labels = (2 * x[0] + x[1] // 3 + shop % 3 + generator.integers(0, 2, rows)).astype(int) % 30
    frame = pd.DataFrame({f"x{index}": column for index, column in enumerate(x)})
    frame["shop"] = pd.Categorical.from_codes(shop, [f"s{code:03}" for code in range(250)])
    for name in ["x1", "x5"]:
        frame[name] = frame[name].mask(generator.random(rows) < 0.4)
    return frame.assign(y=pd.Categorical.from_codes(labels, [f"k{code:02}" for code in range(30)]))
