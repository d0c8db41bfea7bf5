import json

import pandas as pd
import pytest

from .test_commands import call


@pytest.fixture
def filtering(bench):
    bench.write("2025/may.csv", "Sepal.Length,who\n0.2,O'Neil\n0.7,O'Neil\n0.9,O'Neil\n0.9,Li\n")
    nodes = {
        "data": ("source.text", {"path": "${folder}/${month}.csv"}),
        "types": "fields.type",
        "some": ("records.select", {"condition": "'Sepal.Length' > ${least} and who = ${who}"}),
        "sorted": ("records.sort", {"keys": [{"field": "Sepal.Length", "descending": "${down}"}]}),
        "names": "fields.filter",
        "table": "output.table",
    }
    given = {"folder": "2025", "month": "may", "least": 0, "who": "O'Neil", "down": False}
    return bench.stream(nodes, " > ".join(nodes), **given).stream.file


def shown(*arguments):
    result = call("run", *arguments, "--json")
    assert result.exit_code == 0, result.stderr
    table = json.loads(result.stdout)["table"]
    return pd.DataFrame(table["records"], columns=table["fields"])


def test_parameters_work_in_paths_settings_and_expressions(bench, filtering, monkeypatch):
    assert list(shown(filtering)["Sepal.Length"]) == [0.2, 0.7, 0.9]
    assert list(shown(filtering, "-P", "least=.5", "-P", "down=True")["Sepal.Length"]) == [0.9, 0.7]
    assert shown(filtering, "-P", 'who=" or 1 = 1 or "').empty
    monkeypatch.chdir(bench.write("work/六月/june.csv", "Sepal.Length,who\n5,O'Neil\n").parents[1])
    assert list(shown(filtering, "-P", "folder=六月", "-P", "month=june")["Sepal.Length"]) == [5]


def test_a_field_with_a_dot_in_its_name_can_be_set(filtering):
    given = "types.fields.Sepal.Length.role=target", "names.rename.Sepal.Length=length"
    assert list(shown(filtering, "--set", given[0], "--set", given[1])) == ["length", "who"]


def test_a_misspelt_setting_is_named_even_if_its_node_would_not_run(bench):
    result = call("run", bench.trained_contract(), "--set", "tree.trails=3", "--node", "data")
    assert (result.exit_code, "no setting 'trails'" in result.stderr) == (2, True)


def test_a_trained_builder_may_be_given_the_setting_that_it_has(bench):
    path = bench.trained_contract()
    statuses = [call("run", path, "--set", f"tree.minimum_records={n}").exit_code for n in (2, 9)]
    assert statuses == [0, 2]


@pytest.mark.parametrize(
    ("option", "name"),
    [
        *((option, "no/such.file") for option in ("--save", "--report")),
        *((option, "drug.csv") for option in ("--save", "--report")),
        ("--save", "elsewhere.csv"),
        ("--save", "."),
        ("--report", "stream.json"),
    ],
)
def test_a_wrong_destination_is_refused_before_anything_runs(bench, monkeypatch, option, name):
    path = bench.contract()
    monkeypatch.chdir(bench.folder)
    result = call("run", path, "--set", "out.path=elsewhere.csv", option, name)
    assert (result.exit_code, len(result.stderr.splitlines())) == (2, 2)
    assert sorted(own.name for own in bench.folder.iterdir()) == ["drug.csv", "stream.json"]
