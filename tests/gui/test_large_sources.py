"""Folders as sources, and previews that read only a first piece."""

import pytest
from PySide6.QtWidgets import QFileDialog, QToolButton

from flowstudio.engine.previewing import first_records

from ..support import patients, plain, run_node, table_of
from .user import LEFT


@pytest.fixture
def large(bench, monkeypatch):
    """Makes a stream of a large source and one node below it."""
    monkeypatch.setattr("flowstudio_nodes.sources.text.LARGE", 0)
    monkeypatch.setattr("flowstudio.formats.layout._SAMPLE_CHARACTERS", 200)
    monkeypatch.setattr("flowstudio.engine.previewing.PIECE_BYTES", 1000)
    bench.write("in.csv", patients(2000))
    source = ("source.text", {"path": "in.csv"})
    return lambda *below: bench.stream({"in": source, "below": below}, "in > below")


def test_a_folder_is_picked_in_the_dialog_or_dropped_on_the_canvas(user, bench, monkeypatch):
    for day in (1, 2):
        bench.write(f"days/{day}.csv", f"day,n\n{day},5\n")
    folder = bench.folder / "days"
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *given: str(folder))
    dialog = user.open(picked := user.add("source.text"))
    (button,) = [b for b in dialog.page.editors["path"].findChildren(QToolButton) if b.toolTip()]
    user.qtbot.mouseClick(button, LEFT)
    user.confirm(dialog)
    user.drop(str(folder))
    (dropped,) = user.stream.nodes.keys() - {picked}
    assert [plain(user.records_of(node))["day"] for node in (picked, dropped)] == [[1, 2]] * 2


def test_a_preview_shows_the_first_records_and_a_run_still_gives_all(user, large):
    user.load(large("fields.derive", {"name": "twice", "formula": "Age * 2"}).stream.file)
    dialog = user.open("below")
    user.qtbot.mouseClick(dialog.preview_button, LEFT)
    user.settle()
    first, whole = dialog.preview.view.report.table, user.records_of("below")
    assert dialog.preview.remarks.text() == f"From the source's first {len(first)} records."
    assert 0 < len(first) < 100
    assert (len(whole), plain(first)) == (2000, plain(whole.take(slice(len(first)))))


@pytest.mark.parametrize(
    "below",
    [
        ("records.sort", {"keys": [{"field": "Age"}]}),
        ("fields.partition", {}),
        ("fields.binning", {"method": "fixed_width", "fields": ["Age"]}),
    ],
    ids=lambda below: below[0],
)
def test_a_node_that_needs_all_records_is_not_previewed_from_some(large, below):
    loaded = large(*below)
    assert first_records(loaded.stream, loaded.engine, "in") is not None
    assert first_records(loaded.stream, loaded.engine, "below") is None
    assert len(loaded.run(nodes=["below"])["below"].table) == 2000


def test_a_table_that_fits_in_one_piece_is_previewed_whole(bench):
    where = {"url": str(bench.folder / "a.db"), "table": "t"}
    run_node("export.database", table_of(n=range(3000)), **where)
    loaded = bench.stream({"in": ("source.database", where)}, "")
    outcome = first_records(loaded.stream, loaded.engine, "in")
    assert (len(outcome.reports["in"].table), outcome.notes) == (3000, {"in": []})
