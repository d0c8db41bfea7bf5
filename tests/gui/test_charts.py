from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from flowstudio.examples import copy_examples
from flowstudio.gui.viewers.chart import ChartView

from .user import LEFT, pages_in, titles_of


def test_a_chart_is_shown_and_saved_and_each_model_has_its_page(user, bench, qtbot):
    copy_examples(bench.folder)
    user.load(bench.folder / "credit-compare-and-combine.json")
    assert user.run().error is None
    results = user.window.results
    pages = titles_of(results.views["accuracy"])
    assert pages == ["Summary", "$C-risk", "$R-risk", "$NB-risk", "$XF-risk"]
    results.setCurrentWidget(view := results.views["gains"])
    chart = next(pages_in(view, ChartView))
    qtbot.waitUntil(lambda: not chart.picture.pixmap().isNull(), timeout=60_000)
    user.will_pick(bench.folder / "gains.svg")
    qtbot.mouseClick(view.save_button, LEFT)
    user.settle()
    assert b"<svg" in (bench.folder / "gains.svg").read_bytes()
    user.will_pick(bench.folder / "nowhere" / "gains.png")
    qtbot.mouseClick(view.save_button, LEFT)
    user.settle()
    assert "Cannot write" in user.window.findChild(QMessageBox).text()


def test_candidates_are_ticked_in_a_list(user, bench):
    copy_examples(bench.folder)
    user.load(bench.folder / "credit-auto-classifier.json")
    dialog = user.open("auto")
    boxes = dialog.page.editors["candidates"].control
    assert boxes.item(5).text() == "Boosted C5.0"
    for row in range(2, boxes.count()):
        boxes.item(row).setCheckState(Qt.CheckState.Unchecked)
    user.confirm(dialog)
    assert user.stream.nodes["auto"].settings["candidates"] == ["c50", "c50_rules"]
