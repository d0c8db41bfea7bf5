import pandas as pd
import pytest

from flowstudio.authoring import Context, Field, RowNode, Settings, SourceNode, Storage
from flowstudio.core.hints import FilePath
from flowstudio.core.settings import settings_of
from flowstudio.engine.registry import installed
from flowstudio.testing import check_node, sample_table

from ..support import run_node

NODES = installed().nodes
#: The settings without which a node does nothing.
NEEDED = {
    "source.typed": {"text": "a,b\n1,x"},
    "records.select": {"condition": "amount > 20 or 颜色 = '蓝'"},
    "records.sort": {"keys": ["颜色", {"field": "day", "descending": True}]},
    "records.aggregate": {"keys": ["颜色", "day"], "fields": ["amount", "count"]},
    "records.merge": {"keys": ["count", "颜色"], "join": "outer"},
    "fields.partition": {"name": "again"},
    "fields.filter": {"drop": ["day"], "rename": {"amount": "sum"}},
    "fields.derive": {"name": "new", "formula": "颜色 >< to_string(count * 2)"},
    "fields.filler": {"method": "median"},
    "fields.reclassify": {"fields": ["颜色"], "mapping": {"red": "蓝"}},
    "fields.set_to_flag": {"fields": ["颜色"]},
    "graph.distribution": {"field": "颜色", "overlay": "amount"},
    "graph.histogram": {"field": "day", "overlay": "outcome"},
    "graph.plot": {"x": "颜色", "y": "amount", "overlay": "count"},
    "output.matrix": {"rows": "颜色", "columns": "outcome"},
    "source.database": {"table": "records"},
    "export.database": {"table": "records", "mode": "append"},
}
SUFFIXES = {"text": "csv", "excel": "xlsx", "spss": "sav", "c45": "names"}
HANDWRITTEN = {"arff": "@attribute a real\n@data\n1", "c45": "yes, no.\na: continuous."}


def path_for(node, bench):
    """For a source, of a file that it can read."""
    kind = node.id.partition(".")[2]
    path = bench.folder / f"records.{SUFFIXES.get(kind, kind)}"
    if isinstance(node, SourceNode) and kind in HANDWRITTEN:
        bench.write("records.data", "1, yes")
        bench.write(path.name, HANDWRITTEN[kind])
    elif isinstance(node, SourceNode):
        where = (
            {"url": str(path), "table": "records"} if kind == "database" else {"path": str(path)}
        )
        run_node(f"export.{kind}", sample_table(), **where)
    return str(path)


def test_the_built_in_nodes_load():
    assert installed().problems == []


def run(type_id, table, **options):
    node = NODES[type_id]
    return node.run(node.settings_type(), [table], Context(**options))


@pytest.mark.parametrize("node", NODES.values(), ids=NODES)
def test_every_registered_node_keeps_the_contract(node, bench):
    paths = (s for s in settings_of(node.settings_type) if s.hint(FilePath) and not s.optional)
    settings = {setting.name: path_for(node, bench) for setting in paths}
    model = run("model.c50", sample_table())
    inputs = [run("model.nugget", run("fields.partition", sample_table()), model=model)]
    inputs *= node.inputs.least
    settings |= NEEDED.get(node.id, {})
    check_node(type(node), settings, inputs, model if node.id == "model.nugget" else None)


class Faulty(RowNode[Settings]):
    """Adds a field."""

    id = "test.faulty"
    title = "Faulty"

    def output_schema(self, settings, schema):
        return schema.adding(Field("new", Storage.REAL))

    def with_values(self, settings, table, values):
        column = pd.Series(values, table.frame.index, float)
        return table.with_columns(self.output_schema(settings, table.schema), {"new": column})


class DependsOnChunks(Faulty):
    """Adds the number of rows."""

    def transform(self, settings, table, context):
        return self.with_values(settings, table, len(table))


class ChangesItsInput(Faulty):
    """Overwrites a field."""

    def transform(self, settings, table, context):
        table.frame["amount"] = 0.0
        return self.with_values(settings, table, 1)


class BreaksItsPromise(Faulty):
    """Adds nothing."""

    def transform(self, settings, table, context):
        return table


@pytest.mark.parametrize(
    ("node", "complaint"),
    [(DependsOnChunks, "chunks"), (ChangesItsInput, "input"), (BreaksItsPromise, "promised")],
)
def test_the_check_catches_a_node_that_breaks_the_contract(node, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_node(node)
