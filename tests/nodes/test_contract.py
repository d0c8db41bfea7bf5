import pandas as pd
import pytest

from flowstudio.authoring import Context, Field, RowNode, Settings, SourceNode, Storage
from flowstudio.core.settings import FilePath, settings_of
from flowstudio.engine.registry import installed
from flowstudio.testing import check_node, sample_table

from ..support import patients

NODES = installed().nodes
#: The settings without which a node does nothing.
NEEDED = {"fields.partition": {"name": "again"}}


def run(type_id, table, **options):
    node = NODES[type_id]
    return node.run(node.settings_type(), [table], Context(**options))


@pytest.mark.parametrize("node", NODES.values(), ids=NODES)
def test_every_registered_node_keeps_the_contract(node, bench):
    path = (
        bench.write("in.csv", patients()) if isinstance(node, SourceNode) else bench.folder / "out"
    )
    paths = (s for s in settings_of(node.settings_type) if s.hint(FilePath) and not s.optional)
    settings = {setting.name: str(path) for setting in paths}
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
