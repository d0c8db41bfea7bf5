import ast
import string

import pytest

import flowstudio
from flowstudio.core import text
from flowstudio.engine.registry import installed
from flowstudio.languages import LANGUAGES, speak, translations
from flowstudio.translation import marker_calls, source_texts

from .support import ROOT, node

FOLDERS = ROOT / "flowstudio", ROOT / "nodes"


def test_every_marked_text_is_a_literal_that_is_given_its_values():
    calls = [found for folder in FOLDERS for found in marker_calls(folder)]
    assert len(calls) > 200
    for path, call in calls:
        assert isinstance(call.args[0], ast.Constant), f"{path}:{call.lineno}"
        places = {name for _, name, _, _ in string.Formatter().parse(call.args[0].value) if name}
        if call.func.id == "tr":  # A text that is only marked gets its values where it is shown.
            assert places == {keyword.arg for keyword in call.keywords}, f"{path}:{call.lineno}"


def test_the_extractor_finds_titles_labels_help_choices_and_messages():
    found = source_texts(FOLDERS, installed().nodes.values())
    wanted = {
        "Partition",
        "Pruning severity",
        "Shows the records.",
        "Day first",
        "Record id",
        "&File",
    }
    assert wanted <= set(found)


def test_an_error_is_made_of_translated_texts(bench, monkeypatch):
    monkeypatch.setattr(text, "_translator", lambda source: f"«{source}»")
    path = bench.contract(lambda content: node(content, "types").pop("settings"))
    with pytest.raises(flowstudio.FlowError) as raised:
        flowstudio.load(path).run()
    assert raised.value.cause == "«Node 'tree' («C5.0»)»: «There is no target field.»"


def places_in(template):
    return {(name, style) for _, name, style, _ in string.Formatter().parse(template) if name}


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_no_text_is_left_out_and_each_keeps_its_places(language):
    known = translations(language)
    assert set(known) == set(source_texts(FOLDERS, installed().nodes.values()))
    marked = {call.args[0].value for folder in FOLDERS for _, call in marker_calls(folder)}
    assert [own for own in marked if places_in(own) != places_in(known[own])] == []


def test_the_language_changes_an_error_and_no_result(bench, monkeypatch):
    monkeypatch.setattr(text, "_translator", text._translator)
    english = flowstudio.load(bench.contract()).run()["accuracy"].data
    exported = (bench.folder / "scored.csv").read_bytes()
    speak("zh_CN")
    assert flowstudio.load(bench.contract()).run()["accuracy"].data == english
    assert (bench.folder / "scored.csv").read_bytes() == exported
    path = bench.contract(lambda content: node(content, "types").pop("settings"))
    with pytest.raises(flowstudio.FlowError, match="目标字段"):
        flowstudio.load(path).run()
