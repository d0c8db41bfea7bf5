import re
import runpy
import shlex

import pandas as pd
import pytest
from click.testing import CliRunner

import flowstudio
from flowstudio.cli import commands
from flowstudio.engine.storage import save_stream
from flowstudio.examples import copy_examples
from flowstudio.exporting import scoring_stream
from flowstudio.expressions.checking import WORDS
from flowstudio.expressions.functions import FUNCTIONS

from .support import ROOT, TEXTBOOK, run_node

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])


def blocks(language):
    return [
        pytest.param(code, id=page.name)
        for page in PAGES
        for code in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("code", blocks("python"))
def test_the_python_in_the_manual_runs(code, bench, monkeypatch):
    copy_examples(bench.folder)
    monkeypatch.chdir(bench.folder)
    assert runpy.run_path(str(bench.write("shown.py", code)))


def commands_in(page):
    shown = "".join(re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.DOTALL))
    return [shlex.split(own, comments=True) for own in re.findall(r"(?m)^flowstudio (.*)", shown)]


@pytest.mark.parametrize("page", list(filter(commands_in, PAGES)), ids=lambda page: page.name)
def test_the_commands_in_the_manual_run(page, bench, monkeypatch):
    for folder in (bench.folder, bench.folder / "examples"):
        copy_examples(folder)
    monkeypatch.chdir(bench.folder)
    pd.read_csv("german-credit.csv").drop(columns="risk")[:200].to_csv("may.csv", index=False)
    trained = flowstudio.load("credit-risk.json").run().stream
    scoring = scoring_stream(trained.stream, trained.engine, "scored")
    save_stream(scoring, bench.folder / "scoring.json", trained.engine.registry)
    for arguments in commands_in(page):
        done = CliRunner().invoke(commands, arguments, catch_exceptions=False)
        assert done.exit_code == 0, done.output


def test_the_node_reference_is_that_of_the_code():
    script = runpy.run_path(str(ROOT / "docs" / "node_reference.py"))
    assert script["PAGE"].read_text("utf-8") == script["reference"](), script["__doc__"]


@pytest.mark.parametrize("code", blocks("json"))
def test_the_streams_in_the_manual_run(code, bench):
    copy_examples(bench.folder)
    assert flowstudio.load(bench.write("shown.json", code)).run().models


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / (file or page.name)
        assert target.exists()
        if heading:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert heading in {
                re.sub(r"[^\w -]", "", own.lower()).replace(" ", "-") for own in titles
            }


@pytest.mark.parametrize("code", blocks("clem"))
def test_the_expressions_in_the_manual_run(code):
    table = run_node("source.text", path=str(TEXTBOOK / "german-credit.csv"))
    assert run_node("fields.derive", table, name="new", formula=code).frame["new"].nunique() > 1


def test_every_function_is_in_the_manual():
    page = (ROOT / "docs" / "expressions.md").read_text("utf-8")
    usages = [*WORDS, *(function.usage for function in FUNCTIONS.values())]
    assert [usage for usage in usages if f"`{usage}`" not in page] == []
