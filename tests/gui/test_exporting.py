import pandas as pd
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from flowstudio.gui.exporting import ExportDialog

from ..exporting.engines import by_sqlite
from ..support import patients
from .user import LEFT, Button


def menu_of(user, node):
    """By the text of each entry."""
    user.select(node)
    place = user.point(node)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, user.canvas.mapToGlobal(place))
    QApplication.sendEvent(user.canvas.viewport(), event)
    return {action.text(): action for action in user.window.commands.node_menu.actions()}


def choose(user, node, text):
    action, menu = menu_of(user, node)[text], user.window.commands.node_menu
    user.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
    user.settle()


def export_dialog(user):
    choose(user, "scored", "Export the model")
    return user.window.findChild(ExportDialog)


def test_only_a_nugget_offers_export_and_only_once_it_is_trained(user, bench):
    user.load(bench.contract())
    assert "Export the model" not in menu_of(user, "types")
    user.window.commands.node_menu.hide()
    assert not menu_of(user, "scored")["Export the model"].isEnabled()
    user.window.commands.node_menu.hide()


def test_a_nugget_is_exported_from_its_menu(user, bench):
    user.load(bench.trained_contract())
    dialog = export_dialog(user)
    dialog.format.setCurrentText("SQL")
    dialog.table.setText("patients")
    user.will_pick(bench.folder / "model")
    user.confirm(dialog, Button.Save)
    query = (bench.folder / "model.sql").read_text("utf-8")
    found = by_sqlite(query, pd.read_csv(bench.folder / "drug.csv"), "patients")
    assert found["$C-Drug"].tolist() == user.records_of("scored").frame["$C-Drug"].tolist()
    assert "model.sql" in user.window.log.texts()[-1]


def test_an_export_that_is_refused_says_why_and_leaves_the_data_alone(user, bench):
    user.load(bench.trained_contract())
    data, dialog = (bench.folder / "trained.json").read_bytes(), export_dialog(user)
    user.monkeypatch.setattr(
        "flowstudio.gui.exporting.ask_where_to_save", lambda *given: bench.folder / "trained.json"
    )
    user.confirm(dialog, Button.Save)
    assert "overwrite the stream" in dialog.problem.text()
    assert dialog.buttons.button(Button.Save).isEnabled()
    assert (bench.folder / "trained.json").read_bytes() == data
    dialog.reject()


def test_a_scoring_stream_opens_in_a_tab_of_its_own_and_runs(user, bench):
    user.load(bench.trained_contract())
    expected = user.records_of("scored").frame["$C-Drug"].tolist()
    choose(user, "scored", "Extract a scoring stream")
    assert len(user.window.spaces) == 2
    assert user.document.is_modified
    assert list(user.stream.nodes) == ["data", "types", "scored", "export"]
    user.run()
    assert pd.read_csv(bench.folder / "scores.csv")["$C-Drug"].tolist() == expected


def test_the_dialog_shows_only_what_the_format_takes(user, bench):
    user.load(bench.trained_contract())
    dialog, shown = export_dialog(user), {}
    for title in ("PMML 4.4", "SQL", "Rules as text"):
        dialog.format.setCurrentText(title)
        shown[title] = [own.isVisible() for own in (dialog.table, dialog.plain, dialog.prepared)]
    assert list(shown.values()) == [[False, True, True], [True] * 3, [False] * 3]
    dialog.reject()


def test_new_data_does_not_put_a_scoring_streams_bins_out_of_date(user, bench):
    path = bench.write("drug.csv", patients())
    trained = bench.modelling(path, "Drug", before=[("fields.binning", {})]).run().stream
    trained.save(bench.folder / "trained.json")
    user.load(bench.folder / "trained.json")
    choose(user, "scored", "Extract a scoring stream")
    new = pd.read_csv(bench.write("drug.csv", patients(300, seed=1))).drop(columns="Drug")
    new.to_csv(path, index=False)
    user.document.look_again()
    user.settle()
    assert not any(map(user.document.survey.is_out_of_date, user.stream.nodes))
    user.run()
    expected = trained.run(nodes=["table"])["table"].frame["$C-Drug"].tolist()
    assert pd.read_csv(bench.folder / "scores.csv")["$C-Drug"].tolist() == expected
