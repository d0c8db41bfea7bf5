"""Made-up records with everything that could trip an export, and streams trained on them."""

import numpy as np
import pandas as pd

from .engines import raw_frame

TARGET = 'risk "<&>" $'
CLASSES = ["O'Neil & <b>", "低 $x", "two\nlines"]
PLAN, CITY, AMOUNT, GRADE = 'plan: "type"', "城市", "cost (€)\n$x", "select"
PLANS = ["red, dark", "a<b&c", "it's", 'say "so"', "back\\", "x\ny", "%s --"]
GRADES = ["low", "middle", "high", "top"]
FIELDS = {
    GRADE: {"level": "ordinal", "values": GRADES},
    "code": {"level": "nominal"},
    "visits": {"missing": ["99", "-9..-1"]},
    CITY: {"missing": ["不详"]},
}


def records(rows=500, seed=0, gaps=0.1, classes=3):
    generator = np.random.default_rng(seed)
    plan, city, grade, code = (generator.integers(count, size=rows) for count in (7, 4, 4, 3))
    amount, visits = generator.normal(size=rows) / 3, generator.integers(12, size=rows)
    day = generator.integers(900, size=rows)
    moment = generator.integers(3 * 86_400_000, size=rows)
    signal = (plan % 3 + (city == 1) * 2 + grade + (code == 2) * 2 + 5 * amount + visits / 3) + (
        day / 250 + moment / 86_400_000 + generator.normal(size=rows) / 2
    )
    frame = pd.DataFrame(
        {
            PLAN: np.array(PLANS)[plan],
            CITY: np.array(["杭州", "北京", " 上海 ", "不详"])[city],
            GRADE: np.array(GRADES)[grade],
            "code": np.array([7, 10, -3])[code],
            AMOUNT: amount,
            "visits": np.where(
                generator.random(rows) < 0.15, generator.choice([99, -2], rows), visits
            ),
            "day": (np.datetime64("2023-01-01") + day).astype(str),
            "seen": (np.datetime64("1969-12-30", "ms") + moment).astype(str),
        }
    )
    frame = frame.mask(generator.random(frame.shape) < gaps)
    if classes is None:
        return frame.assign(**{TARGET: signal})
    # The classes are of unequal size, so that priors and balance matter.
    labels = np.digitize(signal, np.quantile(signal, [0.6, 0.85][: classes - 1]))
    return frame.assign(**{TARGET: np.array(CLASSES)[labels]})


def strangers():
    """With many gaps, unseen categories, extreme numbers and no target, in another order."""
    frame = records(300, seed=1, gaps=0.3).drop(columns=TARGET)
    frame.loc[::7, PLAN], frame.loc[::11, "code"], frame.loc[::13, GRADE] = "new", 5, "Top"
    frame.loc[3, AMOUNT], frame.loc[4, AMOUNT] = 1e200, -1e20
    frame.loc[5] = np.nan
    # Training values, some of which lie exactly at a cut.
    frame = pd.concat([frame, records().drop(columns=TARGET)], ignore_index=True)
    return frame[frame.columns[::-1]].assign(row=range(len(frame)))


def trained(bench, model="c50", *, before=(), classes=3, gaps=0.1, **settings):
    path = bench.write("data.csv", records(classes=classes, gaps=gaps).to_csv(index=False))
    stream = bench.modelling(path, TARGET, fields=FIELDS, before=before, model=model, **settings)
    return stream.run(nodes=["table"])


def rescored(bench, results, frame):
    """The nugget's results for `frame`, and the records as another program reads them."""
    path = bench.write("new.csv", frame.to_csv(index=False))
    settings = {"scored.probabilities": True}
    again = results.stream.run({"data": path}, settings=settings, nodes=["table"])
    return again["table"].frame, raw_frame(path)
