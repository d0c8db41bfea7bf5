import errno
import json
import os
import subprocess
import sys

import pandas as pd
import pytest
from click.testing import CliRunner

from flowstudio.cli import commands
from flowstudio.engine import runner
from flowstudio.engine.registry import installed
from flowstudio.examples import example_files

from ..support import CONTRACT_STREAM, node, patients


def call(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


def process(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | environment,
    )


def test_the_contracts_stream_runs_as_written(bench, reference):
    bench.write("drug.csv", (reference / "drug" / "drug.csv").read_bytes())
    path = bench.write("stream.json", CONTRACT_STREAM)
    result = call("run", path)
    scored = pd.read_csv(bench.folder / "scored.csv")
    testing = scored[scored["Partition"] == "2_Testing"]
    assert (result.exit_code, len(scored), len(testing)) == (0, 200, 60)
    assert f"{(testing['$C-Drug'] == testing['Drug']).mean():.2%}" in result.stdout
    assert path.read_text() == CONTRACT_STREAM


def test_json_stands_alone_on_standard_output(bench):
    result = call("run", bench.contract(), "--json")
    content = json.loads(result.stdout)
    assert list(content) == ["tree", "accuracy", "out"]
    assert content["accuracy"]["models"][0]["partitions"]["2_Testing"]["total"] == 60
    assert "Scored by the model" in result.stderr


@pytest.mark.parametrize("option", ["--save", "--report"])
def test_results_are_printed_though_the_disk_fills_up_after_the_run(bench, monkeypatch, option):
    def full(file):
        raise OSError(errno.ENOSPC, "No space left on device")

    def run_and_fill(*given):
        outcome = run(*given)
        monkeypatch.setattr(os, "fsync", full)
        return outcome

    run = runner.run
    monkeypatch.setattr(runner, "run", run_and_fill)
    result = call("run", bench.contract(), "--json", option, bench.folder / "kept")
    assert (result.exit_code, list(json.loads(result.stdout))) == (1, ["tree", "accuracy", "out"])
    assert "No space left on device" in result.stderr
    assert not (bench.folder / "kept").exists()


def test_paths_on_the_command_line_start_from_the_working_folder(bench, monkeypatch):
    path, work = bench.contract(), bench.write("work/may.csv", patients(50)).parent
    monkeypatch.chdir(work)
    arguments = "-P", "data=may.csv", "--set", "out.path=2027", "--set", "split.stratified=false"
    assert call("run", path, *arguments, "--save", "saved.json").exit_code == 0
    assert len(pd.read_csv(work / "2027")) == 50
    saved = json.loads((work / "saved.json").read_text())
    assert (saved["parameters"], list(saved["models"])) == ({"data": "may.csv"}, ["scored"])
    assert node(saved, "split")["settings"]["stratified"] is False


def no_target(content):
    del node(content, "types")["settings"]["fields"]["Drug"]


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        (
            lambda c: c["parameters"].update(data="no.csv"),
            1,
            ["'data'", "no.csv", "Correct the path"],
        ),
        (
            lambda c: c["parameters"].update(data="ragged.csv"),
            1,
            ["'data'", "Line 3", "Correct that"],
        ),
        (
            lambda c: node(c, "split")["settings"].update(sead=1),
            2,
            ["'split'", "'sead'", "'seed'?"],
        ),
        (lambda c: c["links"].append(["split", "types"]), 2, ["'types'", "cycle", "Remove one"]),
        (no_target, 2, ["'tree'", "no target", "Type node"]),
    ],
)
def test_a_fault_gives_two_lines_with_the_node_and_the_remedy(bench, change, status, words):
    bench.write("ragged.csv", "Age,BP,Drug\n1,LOW,X\n2,HIGH\n3,LOW,Y\n")
    path = bench.contract(change)
    for result, expected in ((call("run", path), status), (call("check", path), 2)):
        assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (
            expected,
            "",
            2,
        )
        assert [word for word in words if word not in result.stderr] == []
    assert "Traceback" in call("run", path, "--debug").stderr


@pytest.mark.parametrize(
    "arguments",
    [["-P", "dta=x"], ["-P", "data"], ["--set", "tre.x=1"], ["--set", "tree=1"], ["--node", "no"]],
)
def test_a_wrong_call_exits_with_two(bench, arguments):
    assert call("run", bench.contract(), *arguments).exit_code == 2


def test_broken_json_gives_no_traceback(bench):
    result = process("-m", "flowstudio", "run", bench.write("s.json", CONTRACT_STREAM[:-1]))
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 2)
    assert "s.json: The JSON is broken at line" in result.stderr


def test_an_export_that_cannot_be_written_exits_with_one(bench):
    result = call("run", bench.contract(), "--set", f"out.path={bench.folder / 'no' / 'x.csv'}")
    assert (result.exit_code, "'out'" in result.stderr) == (1, True)


def test_an_interrupt_exits_with_130(bench, monkeypatch):
    def interrupted(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(runner, "run", interrupted)
    assert call("run", bench.contract()).exit_code == 130


def test_check_accepts_a_sound_stream_and_writes_nothing(bench):
    assert call("check", bench.contract()).exit_code == 0
    assert not (bench.folder / "scored.csv").exists()


def test_nodes_lists_every_type_with_its_settings():
    listed = {kind["id"]: kind for kind in json.loads(call("nodes", "--json").stdout)}
    assert list(listed) == list(installed().nodes)
    assert listed["fields.partition"]["defaults"]["training"] == 70
    assert "pruning_severity" in call("nodes").stdout


@pytest.mark.parametrize("name", [path.name for path in example_files()])
def test_each_example_runs_from_its_copy(bench, name):
    assert name in call("examples").stdout
    assert call("examples", bench.folder).exit_code == 0
    result = call("run", bench.folder / name)
    assert (result.exit_code, "=====" in result.stdout) == (0, True), result.stderr


def test_copying_the_examples_again_keeps_the_users_changes(bench):
    mine = bench.write("credit-risk.json", "mine")
    call("examples", bench.folder)
    assert mine.read_text() == "mine"


def test_chinese_and_control_characters_print_safely_in_any_console(bench):
    bench.modelling("颜色,y / \x1b[31m红,A x3 / [bold]蓝,B x3")
    result = process(
        "-m", "flowstudio", "run", bench.folder / "modelling.json", PYTHONIOENCODING="cp1252"
    )
    assert ("颜色 = [bold]蓝" in result.stdout, "\x1b" in result.stdout) == (True, False)


@pytest.mark.parametrize(
    ("command", "unwanted"), [("run", "PySide6"), ("check", "numba"), ("--help", "pandas")]
)
def test_a_command_loads_only_what_it_needs(bench, command, unwanted):
    result = process("-X", "importtime", "-m", "flowstudio", command, bench.contract())
    assert (result.returncode, f" {unwanted}\n" in result.stderr) == (0, False)


def test_neither_the_data_nor_the_stream_can_be_overwritten_by_a_run(bench):
    path, data = bench.contract(), bench.folder / "drug.csv"
    before = path.read_bytes(), data.read_bytes()
    assert call("run", path, "--save", data).exit_code == 2
    assert call("run", path, "--set", f"out.path={path}").exit_code == 2
    assert (path.read_bytes(), data.read_bytes()) == before
