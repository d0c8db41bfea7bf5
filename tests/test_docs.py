import re
import runpy

import pytest

import flowstudio
from flowstudio.examples import copy_examples
from flowstudio.expressions.checking import WORDS
from flowstudio.expressions.functions import FUNCTIONS

from .support import ROOT, TEXTBOOK, run_node

PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").glob("*.md")])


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


@pytest.mark.parametrize("code", blocks("json"))
def test_the_streams_in_the_manual_run(code, bench):
    copy_examples(bench.folder)
    assert flowstudio.load(bench.write("shown.json", code)).run().models


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("code", blocks("clem"))
def test_the_expressions_in_the_manual_run(code):
    table = run_node("source.text", path=str(TEXTBOOK / "german-credit.csv"))
    assert run_node("fields.derive", table, name="new", formula=code).frame["new"].nunique() > 1


def test_every_function_is_in_the_manual():
    page = (ROOT / "docs" / "expressions.md").read_text("utf-8")
    usages = [*WORDS, *(function.usage for function in FUNCTIONS.values())]
    assert [usage for usage in usages if f"`{usage}`" not in page] == []
