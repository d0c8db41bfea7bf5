import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QDialog

from flowstudio.examples import copy_examples, example_files
from flowstudio.gui.forms.code import CodeEdit
from flowstudio.gui.viewers.chart import ChartView
from flowstudio.gui.viewers.diagram import DiagramView
from flowstudio.gui.viewers.report import ReportView
from flowstudio.gui.viewers.tables import TableView

from .user import CONTROL, LEFT, pages_in, text_in, titles_of


def shown(user, node):
    user.window.results.setCurrentWidget(view := user.window.results.views[node])
    return view


@pytest.mark.parametrize("name", [path.name for path in example_files()])
def test_every_page_of_every_result_opens_and_is_saved(user, bench, name):
    copy_examples(bench.folder)
    user.load(bench.folder / name)
    assert user.run().error is None
    for node in user.window.results.views:
        view = shown(user, node)
        for place in range(view.tabs.count()):
            view.tabs.setCurrentIndex(place)
            if isinstance(chart := view.page.widget, ChartView):
                user.qtbot.waitUntil(
                    lambda chart=chart: not chart.picture.pixmap().isNull(), timeout=60_000
                )
            path = bench.folder / f"{node}-{place}{next(iter(view.page.formats))}"
            user.will_pick(path)
            user.qtbot.mouseClick(view.save_button, LEFT)
            user.settle()
            assert path.stat().st_size > 20


def test_a_table_sorts_and_copies_as_a_spreadsheet_pastes(user, bench):
    user.load(bench.write("s.json", '{"format": 1, "nodes": [], "links": []}'))
    user.drop(bench.write("t.csv", "n,t\n10,=1+1\n,gap\n9,乙\n"))
    table = user.add("output.table")
    user.run()
    grid = next(pages_in(shown(user, table), TableView))
    user.qtbot.mouseClick(grid.horizontalHeader().viewport(), LEFT, pos=QPoint(12, 8))
    user.settle()
    assert [grid.model().index(row, 0).data() for row in range(3)] == ["9", "10", "$null$"]
    for key in (Qt.Key.Key_A, Qt.Key.Key_C):
        user.qtbot.keyClick(grid, key, CONTROL)
    user.settle()
    lines = QApplication.clipboard().text().splitlines()
    assert lines == ["n\tt", "9\t乙", "10\t'=1+1", "\tgap"]
    QApplication.clipboard().clear()


def test_sorting_has_every_record_number_drawn_again(user, bench):
    user.load(bench.write("s.json", '{"format": 1, "nodes": [], "links": []}'))
    user.drop(bench.write("t.csv", "n,t\n10,a\n11,b\n9,c\n"))
    table = user.add("output.table")
    user.run()
    records, changed = next(pages_in(shown(user, table), TableView)).records, []
    records.headerDataChanged.connect(lambda side, first, last: changed.append((first, last)))
    records.sort(0)
    user.settle()
    assert [records.headerData(row, Qt.Orientation.Vertical) for row in range(3)] == ["3", "1", "2"]
    assert changed == [(0, 2)]


def test_a_branch_shows_its_rivals_and_generates_a_select_of_its_records(user, bench):
    user.load(bench.contract())
    user.run()
    view = shown(user, "tree")
    diagram = next(pages_in(view, DiagramView))
    tree = diagram.view

    def click(node):
        centre = tree.cards[node].sceneBoundingRect().center()
        user.qtbot.mouseClick(tree.viewport(), LEFT, pos=tree.mapFromScene(centre))

    user.settle()
    click(0)
    rivals = diagram.competitors.model()
    assert (rivals.rowCount() > 1, rivals.index(0, 0).data()[:5]) == (True, "Ratio")
    click(tree.cards[0].branch.children[1])
    kept = user.records_of(user.generate(view, "Select")).frame
    everyone = user.records_of("split").frame
    assert 0 < len(kept) == (everyone["Ratio"] >= kept["Ratio"].min()).sum() < len(everyone)


AWKWARD = "it's,${x},y / " + " / ".join(
    f"{text},{number},{label} x12"
    for text, number, label in [
        ('a"b', 0.1, "p"),
        ("c\\d", 0.1, "q"),
        ("$P", 0.1, "r"),
        ('a"b', 2.5, "s"),
        ("c\\d", 2.5, "s"),
        ("$P", 2.5, "s"),
    ]
)


@pytest.mark.parametrize(("model", "settings"), [("c50", {"rules": True}), ("prism", {})])
def test_each_rule_generates_a_select_of_the_records_that_it_covers(user, bench, model, settings):
    bench.modelling(AWKWARD, model=model, **settings)
    user.load(bench.folder / "modelling.json")
    assert user.run().error is None
    view = shown(user, "model")
    grid, covered = user.turn_to(view, "Rule table"), {}
    for row in range(grid.model().rowCount()):
        grid.selectRow(row)
        labels = user.records_of(user.generate(view, "Select")).frame["y"]
        assert labels.nunique() == 1
        covered[labels.iloc[0]] = covered.get(labels.iloc[0], 0) + len(labels)
    by_default = {"s": 36} if model == "c50" else {}
    assert covered | by_default == {"p": 12, "q": 12, "r": 12, "s": 36}


def test_a_model_generates_a_filter_of_the_fields_that_it_uses(user, bench):
    bench.modelling("x,idle,y / a,u,no x9 / a,v,no x9 / b,u,yes x9 / b,v,yes x9")
    user.load(bench.folder / "modelling.json")
    user.run()
    added = user.generate(shown(user, "model"), "Filter")
    assert list(user.records_of(added).frame) == ["x", "y"]


def test_binning_generates_a_derive_that_gives_the_same_bins(user, bench):
    data = "x,y / " + " / ".join(f"{number / 7},{'ab'[number // 30 % 2]}" for number in range(90))
    bench.modelling(data, before=[("fields.binning", {})])
    user.load(bench.folder / "modelling.json")
    user.run()
    derived = user.records_of(user.generate(shown(user, "binning"), "Derive")).frame.iloc[:, -1]
    bins = user.records_of("binning").frame.iloc[:, -1]
    assert (derived.tolist(), derived.nunique()) == (bins.tolist(), 3)


def test_a_scored_record_is_explained(user, bench):
    bench.modelling("x,y / a,no x9 / b,yes x9")
    user.load(bench.folder / "modelling.json")
    user.run()
    view = shown(user, "table")
    next(pages_in(view, TableView)).selectRow(12)
    user.qtbot.mouseClick(view.explain_button, LEFT)
    user.settle()
    window = user.window.findChild(QDialog)
    assert window.windowTitle() == "Record 13"
    assert "x = b" in text_in(window.findChild(ReportView))


def test_the_managers_keep_outputs_and_a_model_goes_into_another_stream(user, bench):
    user.load(bench.contract())
    user.run()
    model = user.stream.models["scored"]
    assert "Analysis" in " ".join(
        user.window.outputs.item(row).text() for row in range(user.window.outputs.count())
    )
    user.tool("new")
    user.window.models.setCurrentRow(0)
    user.qtbot.keyClick(user.window.models, Qt.Key.Key_Return)
    assert list(user.stream.models.values()) == [model]


def test_an_expression_is_completed_checked_in_place_and_previewed(user, bench):
    user.load(bench.contract())
    user.select("types")
    dialog = user.open(user.add("records.select"))
    edit = dialog.findChild(CodeEdit)
    user.qtbot.keyClicks(edit, "Rat")
    user.qtbot.keyClick(edit.completer.popup(), Qt.Key.Key_Return)
    user.qtbot.keyClicks(edit, " > 20 +")
    user.qtbot.waitUntil(lambda: bool(edit.extraSelections()))
    user.qtbot.keyClicks(edit, " 5")
    user.qtbot.mouseClick(dialog.preview_button, LEFT)
    user.settle()
    count = (user.records_of("types").frame["Ratio"] > 25).sum()
    assert titles_of(dialog.preview.view) == [f"{count} records"]
    assert not user.stream.nodes["select"].settings
