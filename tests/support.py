"""Short ways to write data and streams in a test."""

import itertools
import json
import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

import flowstudio
from flowstudio.authoring import (
    Context,
    Field,
    LearnerNode,
    Level,
    ModelField,
    Role,
    Signature,
    Storage,
    Table,
)
from flowstudio.core.columns import DTYPES
from flowstudio.core.measurement import measured
from flowstudio.core.report import Outline
from flowstudio.engine.registry import installed
from flowstudio.models.result_fields import result_fields

ROOT = Path(__file__).parent.parent
TEXTBOOK = ROOT / "resources" / "data"

#: The stream that scripts outside the project rely on.
CONTRACT_STREAM = """{
  "format": 1,
  "parameters": {"data": "drug.csv"},
  "nodes": [
    {"id": "data", "type": "source.text", "settings": {"path": "${data}"}},
    {"id": "types", "type": "fields.type",
     "settings": {"fields": {"Drug": {"role": "target"}, "BP": {"level": "nominal"}}}},
    {"id": "split", "type": "fields.partition",
     "settings": {"training": 70, "testing": 30, "seed": 1}},
    {"id": "tree", "type": "model.c50"},
    {"id": "scored", "type": "model.nugget", "builder": "tree"},
    {"id": "accuracy", "type": "output.analysis"},
    {"id": "out", "type": "export.text", "settings": {"path": "scored.csv"}}
  ],
  "links": [["data", "types"], ["types", "split"], ["split", "tree"], ["split", "scored"],
            ["scored", "accuracy"], ["scored", "out"]]
}"""


def csv_text(lines):
    """`a,b / 1,2 x20` is a header and twenty rows."""
    rows = []
    for line in lines.split(" / "):
        repeated = re.fullmatch(r"(.*) x(\d+)", line, re.DOTALL)
        rows += [repeated[1]] * int(repeated[2]) if repeated else [line]
    return "\n".join(rows) + "\n"


def patients(rows=200, seed=0):
    """Made-up records with the fields that the contract's stream names."""
    generator = np.random.default_rng(seed)
    lines = ["Age,BP,Ratio,Drug"]
    for _ in range(rows):
        age, ratio = generator.integers(15, 75), round(generator.uniform(5, 30), 3)
        pressure = generator.choice(["HIGH", "LOW", "NORMAL"])
        drug = "Y" if ratio > 20 else "X" if pressure != "HIGH" else "A" if age < 50 else "B"
        lines.append(f"{age},{pressure},{ratio},{drug if generator.random() > 0.05 else 'X'}")
    return "\n".join(lines) + "\n"


def rule_lines(model):
    outline = next(part for part in model.report().sections if isinstance(part, Outline))
    return [
        "  " * (line.depth - 1) + line.text + (f": {line.outcome}" if line.outcome else "")
        for line in outline.lines[1:]
    ]


class Bench:
    """A folder to write data and streams in."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def contract(self, change=lambda content: None):
        """The contract's stream beside its data. `change` edits its JSON."""
        self.write("drug.csv", patients())
        content = json.loads(CONTRACT_STREAM)
        change(content)
        return self.write("stream.json", json.dumps(content))

    def trained_contract(self):
        flowstudio.load(self.contract()).run().stream.save(self.folder / "trained.json")
        return self.folder / "trained.json"

    def modelling(self, data, target="y", *, fields=None, before=(), model="c50", **settings):
        """Source, Type, `before`, then a builder whose nugget feeds a Table and an Analysis.

        `data` is a path, or text for `csv_text`. `before` holds (type, settings) pairs.
        """
        path = data if isinstance(data, Path) else self.write("data.csv", csv_text(data))
        fields = {target: {"role": "target"}, **(fields or {})}
        chain = [
            {"id": "data", "type": "source.text", "settings": {"path": "${data}"}},
            {"id": "types", "type": "fields.type", "settings": {"fields": fields}},
            *(
                {"id": kind.partition(".")[2], "type": kind, "settings": given}
                for kind, given in before
            ),
        ]
        ids = [node["id"] for node in chain]
        content = {
            "format": 1,
            "parameters": {"data": str(path)},
            "nodes": [
                *chain,
                {"id": "model", "type": f"model.{model}", "settings": settings},
                {"id": "scored", "type": "model.nugget", "builder": "model"},
                {"id": "table", "type": "output.table"},
                {"id": "accuracy", "type": "output.analysis"},
            ],
            "links": [
                *itertools.pairwise(ids),
                *[(ids[-1], "model"), (ids[-1], "scored")],
                *[("scored", "table"), ("scored", "accuracy")],
            ],
        }
        return flowstudio.load(self.write("modelling.json", json.dumps(content)))

    def stream(self, nodes, links, **parameters):
        """`nodes` are by id, each a type or (type, settings); a nugget is the id of its builder.

        `links` are chains, as in "a > b > c, b > d".
        """
        entries = []
        for name, given in nodes.items():
            kind, settings = (given, {}) if isinstance(given, str) else given
            nugget = {"type": "model.nugget", "builder": kind} if kind in nodes else {}
            entries.append({"id": name, "type": kind, "settings": settings, **nugget})
        chains = (chain.split(" > ") for chain in links.split(", ") if chain)
        pairs = [pair for chain in chains for pair in itertools.pairwise(chain)]
        content = {"format": 1, "parameters": parameters, "nodes": entries, "links": pairs}
        return flowstudio.load(self.write("built.json", json.dumps(content)))

    def frame(self, name="data.csv", **columns):
        return self.write(name, pd.DataFrame(columns).to_csv(index=False))

    def score(self, results, data, **options):
        """Run a trained stream on other data."""
        return results.stream.run({"data": self.write("new.csv", csv_text(data))}, **options)


def node(content, node_id):
    return next(entry for entry in content["nodes"] if entry["id"] == node_id)


def partitions(results):
    return results["accuracy"].data["models"][0]["partitions"]


def run_node(type_id, /, *tables, context=None, **settings):
    """One node by itself. A learner learns first."""
    kind, context = installed().nodes[type_id], context or Context()
    parsed = kind.settings_type.parse(settings)
    if isinstance(kind, LearnerNode) and kind.has_model(parsed):
        context = replace(context, model=kind.learn(parsed, tables[0], context))
    kind.describe(parsed, [table.schema for table in tables], context)
    return kind.run(parsed, tables, context)


def table_of(roles=None, /, **columns):
    """Typed and measured as a source would. `roles` are by field name."""
    typed = []
    for name, values in columns.items():
        kinds = {"integer": "integer", "floating": "real", "datetime64": "date"}
        storage = kinds.get(pd.api.types.infer_dtype(values), "string")
        column = pd.Series(values, dtype=DTYPES[Storage(storage)])
        field = measured(Field(name, Storage(storage)), column, lambda text: None)
        typed.append((replace(field, role=Role((roles or {}).get(name, field.role))), column))
    return Table.of(typed)


def with_prediction(table, prefix, predicted, chances=None, *, true_value=None, target="y"):
    """As if a nugget had scored it. `chances` has a column for each class, by its label."""
    known = ModelField(name=target, storage=Storage.REAL, level=Level.CONTINUOUS)
    columns = [pd.Series(predicted, dtype=float if chances is None else "category")]
    if chances is not None:
        chances, level = pd.DataFrame(chances), Level.FLAG if true_value else Level.NOMINAL
        known = ModelField(
            name=target,
            storage=Storage.STRING,
            level=level,
            categories=tuple(chances),
            true_value=true_value,
        )
        own = [chances.at[row, label] if label else np.nan for row, label in enumerate(predicted)]
        columns += [pd.Series(own), *([chances[true_value]] if true_value else [])]
        columns += [] if true_value else [column for _, column in chances.items()]
    signature = Signature(prefix=prefix, target=known)
    fields = result_fields(signature, table.schema, probabilities=not true_value)
    named = {field.name: column for field, column in zip(fields, columns, strict=True)}
    return table.with_columns(table.schema.adding(*fields), named)


def plain(table):
    return {
        name: [None if pd.isna(value) else value for value in column.astype(object)]
        for name, column in table.frame.items()
    }
