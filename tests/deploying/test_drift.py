import io
import json

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import flowstudio
from flowstudio import FlowError
from flowstudio.cli import commands

from ..support import csv_text, patients


def new_patients(bench, rows=1000, **changes):
    frame = pd.read_csv(io.StringIO(patients(rows, seed=5))).drop(columns="Drug").assign(**changes)
    return {"data": bench.frame("new.csv", **frame)}


def test_the_index_is_that_of_the_textbook(bench):
    trained = bench.modelling("x,y / a,p x500 / b,q x300 / c,q x200").run()
    drift = bench.score(trained, "x / a x200 / b x300 / c x500")["scored"].data["drift"]
    assert drift["x"]["psi"] == pytest.approx(2 * 0.3 * np.log(2.5))
    assert drift["x"]["shift"] == "large"


def test_only_the_field_that_has_moved_is_called_shifted(bench):
    stream = flowstudio.load(bench.trained_contract())
    drift = stream.run(new_patients(bench, Ratio=lambda own: own.Ratio + 10))["scored"].data[
        "drift"
    ]
    assert {name: own["shift"] for name, own in drift.items()} == {
        "Ratio": "large",
        "Age": "stable",
        "BP": "stable",
    }
    assert next(iter(drift)) == "Ratio"


def test_new_gaps_are_drift(bench):
    stream = flowstudio.load(bench.trained_contract())
    drift = stream.run(new_patients(bench, Age=None))["scored"].data["drift"]["Age"]
    assert (drift["shift"], drift["missing"], drift["missing_in_training"]) == ("large", 1, 0)


def test_the_training_data_has_no_drift_to_report(bench):
    assert list(flowstudio.load(bench.trained_contract()).run()) == ["accuracy", "out"]


def test_the_command_line_prints_it(bench):
    call = ["run", str(bench.trained_contract()), "-P", f"data={new_patients(bench)['data']}"]
    assert "PSI" in CliRunner().invoke(commands, call).stdout
    printed = json.loads(CliRunner().invoke(commands, [*call, "--json"]).stdout)
    assert set(printed["scored"]["drift"]) == {"Age", "BP", "Ratio"}


def test_testing_records_are_no_part_of_a_distribution(bench):
    data = "x,p,y / 1,train,a x20 / 2,train,b x20 / 900,test,a x20"
    results = bench.modelling(
        data, fields={"p": {"role": "partition"}, "x": {"level": "continuous"}}
    ).run()
    (distribution,) = results.models["model"].provenance.distributions
    assert (distribution.cuts, distribution.counts) == ((1, 2), (20, 20, 0, 0, 0))


BEFORE = {
    "directly": [],
    "binned": [("fields.binning", {"method": "chimerge", "fields": ["x"]})],
    "as flags": [("fields.set_to_flag", {"fields": ["x"]})],
}


@pytest.mark.parametrize("before", BEFORE.values(), ids=BEFORE)
@pytest.mark.parametrize(
    ("rows", "fails"),
    [
        ("north,1 x51 / North,1 x49", True),
        ("north,1 x50 / North,1 x50", False),
        ("north,1 x99", False),
        ("north,1 x30 / ,1 x70", True),
        ("North,1 x30 / ,1 x70", False),
    ],
)
def test_a_field_of_mostly_unseen_categories_fails_the_run(bench, before, rows, fails):
    trained = bench.modelling("x,y / North,a x30 / South,b x30 / West,b x30", before=before).run()
    if fails:
        with pytest.raises(FlowError, match=r"Most values of 'x' .* such as 'north'"):
            bench.score(trained, "x,n / " + rows)
    else:
        assert len(bench.score(trained, "x,n / " + rows)["table"].frame) >= 99


def test_unseen_categories_of_a_field_that_the_model_does_not_use_do_no_harm(bench):
    trained = bench.modelling("x,shop,y / 1,a,p x30 / 9,a,q x30").run()
    assert len(bench.score(trained, "x,shop / 1,z x200")["table"].frame) == 200


def test_a_model_saved_without_distributions_still_refuses_unseen_categories(bench):
    content = json.loads(bench.trained_contract().read_text())
    del content["models"]["scored"]["provenance"]["distributions"]
    stream = flowstudio.load(bench.write("old.json", json.dumps(content)))
    assert "scored" not in stream.run(new_patients(bench))
    with pytest.raises(FlowError, match="Most values of 'BP'"):
        stream.run({"data": bench.write("low.csv", csv_text("Age,BP,Ratio / 1,low,1 x100"))})
