"""Seeded synthetic tables. The target is the column `y`."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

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


def _labelled(x, codes, generator, classes):
    """Numeric fields, and classes of which some are drawn afresh."""
    codes = np.where(generator.random(len(codes)) < FLIPPED, generator.permutation(codes), codes)
    frame = pd.DataFrame({f"x{index}": column for index, column in enumerate(x)})
    return frame.assign(y=pd.Categorical.from_codes(codes, [f"k{n:02}" for n in range(classes)]))


def wide(rows, seed=0):
    """2,000 fields, of which 30 matter."""
    generator = np.random.default_rng(seed)
    x = generator.normal(size=(2000, rows)).round(3)
    signal = np.linspace(2, 0.1, 30) @ x[::67] + 3 * x[1] * x[2]
    return _labelled(x, (signal > 0).astype(int), generator, 2)


def classes(rows, seed=0):
    """100 classes, each a cloud in 12 fields."""
    generator = np.random.default_rng(seed)
    codes, centres = generator.integers(100, size=rows), np.random.default_rng(9).random((12, 100))
    x = (8 * centres[:, codes] + generator.normal(size=(12, rows))).round(3)
    return _labelled(x, codes, generator, 100)


def categories(rows, seed=0):
    """Four numbers, and six fields of 250 categories, some far commoner than others."""
    generator = np.random.default_rng(seed)
    x = generator.normal(size=(4, rows)).round(3)
    codes = (250 * generator.random((6, rows)) ** 2).astype(int)
    effects = np.random.default_rng(9).normal(size=(3, 250))
    signal = x[0] + x[1] * effects[0, codes[0]] + effects[1, codes[1]] + effects[2, codes[2]] / 2
    names = [f"v{code:03}" for code in range(250)]
    nominal = {f"c{n}": pd.Categorical.from_codes(own, names) for n, own in enumerate(codes)}
    return _labelled(x, (signal > 0).astype(int), generator, 2).assign(**nominal)


def gaps(rows, seed=0):
    """The mixed table, with 40% of every field missing."""
    frame = mixed(rows, seed)
    is_gap = np.random.default_rng(seed + 1).random(frame.shape) < 0.4
    return frame.mask(is_gap & (frame.columns != "y"))


def ties(rows, seed=0):
    """Answers on a scale of five, in 30 fields."""
    generator = np.random.default_rng(seed)
    x = generator.binomial(4, 0.4, (30, rows)).astype(float)
    signal = x[0] * x[1] - x[2] ** 2 + x[3:12].sum(axis=0) + generator.normal(size=rows)
    return _labelled(x, np.digitize(signal, [11, 16]), generator, 3)


def ordered(rows, seed=0):
    """The numeric table, with a counter and sorted by class and then by a field."""
    frame = numeric(rows, seed).assign(x19=np.arange(rows) / 8)
    frame = frame.sort_values(["y", "x0"], ignore_index=True)
    return frame.assign(x18=-frame["x0"])


def deep(rows, seed=0):
    """Up to 3,000 stripes of two classes along one field. A tree takes off one at each level."""
    generator, place = np.random.default_rng(seed), np.arange(rows)
    frame = pd.DataFrame({"x0": place / 4, "x1": generator.normal(size=rows).round(3)})
    stripes = place // max(rows // 3000, 33)
    frame["y"] = pd.Categorical.from_codes(stripes % 2, ["even", "odd"])
    return frame.sample(frac=1, random_state=seed, ignore_index=True)


SHAPES = {
    make.__name__: make
    for make in (numeric, mixed, awkward, wide, classes, categories, gaps, ties, ordered, deep)
}
#: More would not fit in memory beside the peers' copies.
MOST_ROWS = {"wide": 20_000}


def amounts(frame):
    """A numeric target, for regression."""
    noise = np.random.default_rng(0).normal(size=len(frame))
    return (frame["y"].cat.codes + frame["x1"].fillna(0) / 2 + noise / 4).round(4).rename("y")


def coded(frame):
    """For a peer that takes nothing but numbers."""
    nominal = frame.select_dtypes("category").items()
    return frame.assign(**{name: own.cat.codes.where(own.notna()) * 1.0 for name, own in nominal})


def write_csv(frame, path):
    """As pandas would, but sooner."""
    with open(path, "wb") as file:
        file.write(",".join(frame.columns).encode() + b"\n")
        options = pyarrow.csv.WriteOptions(include_header=False, quoting_style="none")
        pyarrow.csv.write_csv(pa.Table.from_pandas(frame), file, options)
