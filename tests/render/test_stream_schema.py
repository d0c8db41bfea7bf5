import json

import jsonschema
import pytest
from click.testing import CliRunner

import flowstudio
from flowstudio.cli import commands
from flowstudio.engine.registry import installed

from ..support import CONTRACT_STREAM, ROOT

FILES = sorted([*ROOT.glob("streams/*.json"), *ROOT.glob("tests/saved/*/stream.json")])


@pytest.fixture(scope="module")
def faults():
    schema = json.loads(CliRunner().invoke(commands, ["nodes", "--schema"]).stdout)
    checker = jsonschema.validators.validator_for(schema, default=None)
    checker.check_schema(schema)
    return lambda content: [error.message for error in checker(schema).iter_errors(content)]


def of_one(kind, settings, **more):
    return {"format": 1, "nodes": [{"id": "a", "type": kind, "settings": settings, **more}]}


def with_parameters(value):
    if isinstance(value, dict) and value:
        return {key: with_parameters(own) for key, own in value.items()}
    return [*map(with_parameters, value)] if isinstance(value, list) and value else "${p}"


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_stream_is_accepted_as_written_as_saved_and_with_parameters(faults, path, tmp_path):
    flowstudio.load(path).save(tmp_path / "saved.json")
    written, saved = (json.loads(own.read_bytes()) for own in (path, tmp_path / "saved.json"))
    assert faults(written) == faults(saved) == []
    for entry in written["nodes"]:
        entry["settings"] = {k: with_parameters(v) for k, v in entry.get("settings", {}).items()}
    assert faults(written) == []


def test_every_type_takes_its_defaults_or_parameters_and_no_other_setting(faults):
    assert faults(json.loads(CONTRACT_STREAM)) == []
    for kind in installed().nodes.values():
        defaults = kind.settings_type().model_dump(mode="json")
        assert faults(of_one(kind.id, defaults)) == []
        assert faults(of_one(kind.id, dict.fromkeys(defaults, "${p}"))) == []
        assert len(faults(of_one(kind.id, {"misspelt": 1}))) == 1


@pytest.mark.parametrize(
    "content",
    [
        of_one("acme.unknown", {"any": [1]}, colour="red"),
        of_one("model.c50", {"later": 1}, version=99),
        of_one("records.sort", {"keys": ["age", {"field": "pay", "descending": True}]}),
        of_one("fields.type", {"fields": {"x": {"missing": [-999], "true_value": 1}}}),
    ],
)
def test_placeholders_and_shorthands_are_accepted(faults, content):
    assert faults(content) == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (of_one("fields.partition", {"sead": 1}), "'sead'"),
        (of_one("fields.partition", {"training": 170}), "maximum"),
        (of_one("model.c50", {"minimum_records": "many"}), "many"),
        (of_one("fields.type", {"fields": {"x": {"role": "goal"}}}), "goal"),
        (of_one("records.sort", {"keys": [{"feild": "x"}]}), "feild"),
        (of_one("model.c50", {}, minimum_records=2), "minimum_records"),
        ({"format": 1, "nodes": [], "links": [["a"]]}, "short"),
        ({"format": 1, "nodes": [], "link": []}, "'link'"),
    ],
)
def test_a_mistake_is_named(faults, content, words):
    (fault,) = faults(content)
    assert words in fault
