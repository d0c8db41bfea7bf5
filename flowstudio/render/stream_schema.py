"""A JSON Schema for stream files, made from the reader's models and the nodes' settings."""

from collections.abc import Collection
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema
from pydantic_core import core_schema

from ..core.node import AnyNode
from ..core.settings import Settings
from ..stream.migrations import FORMAT
from ..stream.reader import StreamJson

Json = dict[str, Any]

_PARAMETER = {"type": "string", "pattern": r"\$\{[^{}]+\}"}
_FOR_EDITORS = ("title", "description", "default")


class _AsSettingsAreRead(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> Json:
        """A number stands for its digits."""
        return super().str_schema(schema) | {"type": ["string", "number"]}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Json:
        """Such a validator may take any shorthand, as Sort takes a field's name for a key."""
        described = super().function_before_schema(schema)
        return {key: value for key, value in described.items() if key != "type"}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def stream_schema(nodes: Collection[AnyNode]) -> Json:
    """The settings of an unknown type, or of another version of a known one, are left open."""
    models: list[type[Settings]] = [node.settings_type for node in nodes]
    references, shared = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_AsSettingsAreRead
    )
    settings = {name: _with_parameters(own) for name, own in shared.get("$defs", {}).items()}
    schema = StreamJson.model_json_schema()
    entry = schema["$defs"][schema["properties"]["nodes"]["items"]["$ref"].rpartition("/")[2]]
    known = [{"const": node.id, "title": node.title, "description": node.help} for node in nodes]
    entry["properties"]["type"] = {"anyOf": [*known, {"type": "string"}]}
    entry["allOf"] = [
        {
            "if": {
                "properties": {"type": {"const": node.id}, "version": {"const": node.version}},
                "required": ["type"] if node.version == 1 else ["type", "version"],
            },
            "then": {
                "properties": {"settings": references[node.settings_type, "validation"]},
                "propertyNames": {"enum": list(entry["properties"])},
            },
        }
        for node in nodes
    ]
    schema["properties"]["format"]["maximum"] = FORMAT
    schema["$defs"] |= settings | {"parameter": _PARAMETER}
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema, "title": "FlowStudio stream"}


def _with_parameters(schema: Json) -> Json:
    """Any value within it may be a text that holds a parameter."""
    changed = dict(schema)
    for key, part in schema.items():
        if key in ("properties", "patternProperties"):
            changed[key] = {name: _or_parameter(own) for name, own in part.items()}
        elif key in ("items", "additionalProperties", "propertyNames") and isinstance(part, dict):
            changed[key] = _or_parameter(part)
        elif key == "prefixItems":
            changed[key] = [_or_parameter(own) for own in part]
        elif key in ("anyOf", "oneOf", "allOf"):
            changed[key] = [_with_parameters(own) for own in part]
    return changed


def _or_parameter(schema: Json) -> Json:
    """With `else`, and not `anyOf`, a validator names the limit that a wrong value breaks."""
    shown = {key: value for key, value in schema.items() if key in _FOR_EDITORS}
    rules = {key: value for key, value in schema.items() if key not in shown}
    return shown | {"if": {"$ref": "#/$defs/parameter"}, "else": _with_parameters(rules)}
