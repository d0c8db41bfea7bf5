import json
import random
import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox, QTableView

import flowstudio
from flowstudio import FlowError
from flowstudio.engine.registry import installed
from flowstudio.examples import copy_examples, example_files
from flowstudio.gui import system
from flowstudio.gui.viewers.outline import OutlineView
from flowstudio.stream.writer import stream_text

from ..support import node, partitions, patients
from .user import CONTROL, LEFT, Button, pages_in, text_in

Key = Qt.Key


def test_the_contracts_stream_can_be_built_with_the_mouse(user, bench):
    expected = flowstudio.load(bench.contract()).run()
    exported = (bench.folder / "scored.csv").read_bytes()

    source, types, split, tree = map(
        user.add, ["source.text", "fields.type", "fields.partition", "model.c50"]
    )
    assert user.look(source).status == "Needs setting up"
    dialog = user.open(source)
    user.type_in(dialog, "path", str(bench.folder / "drug.csv"))
    user.confirm(dialog)
    dialog = user.open(types)
    user.choose_in_grid(dialog, 3, 1, "Target")
    user.choose_in_grid(dialog, 1, 2, "Nominal")
    user.confirm(dialog)
    dialog = user.open(split)
    user.type_in(dialog, "seed", "1")
    user.confirm(dialog)

    assert user.run().error is None
    (nugget,) = user.stream.nuggets_of(tree)
    rules = next(pages_in(user.window.results.views[tree], OutlineView))
    assert rules.topLevelItem(0).child(0).text(0).startswith("Ratio <= ")

    user.select(nugget)
    analysis = user.add("output.analysis")
    user.deselect()
    export = user.add("export.text")
    user.link(nugget, export)
    dialog = user.open(export)
    user.type_in(dialog, "path", str(bench.folder / "mine.csv"))
    user.confirm(dialog)
    assert user.run().error is None

    testing = partitions(expected)["2_Testing"]
    assert f"{testing['accuracy']:.2%}" in text_in(user.window.results.views[analysis])
    assert (bench.folder / "mine.csv").read_bytes() == exported
    assert user.look(nugget).status == "200 records"
    inputs = {types: source, split: types, tree: split, nugget: split, analysis: nugget}
    assert {target: origin for origin, target in user.stream.links} == inputs | {export: nugget}

    user.will_pick(bench.folder / "mine")
    user.tool("save")
    headless = flowstudio.load(bench.folder / "mine.json").run()
    assert not headless.models
    assert headless[analysis].data == expected["accuracy"].data
    assert (
        node(json.loads((bench.folder / "mine.json").read_text()), source)["settings"]["path"]
        == "drug.csv"
    )


def test_a_node_dropped_from_the_palette_lands_under_the_pointer(user):
    palette = user.window.nodes
    data = palette.tree.mimeData([palette.items["output.table"]])
    place = QPointF(400, 250)
    user.canvas.dropEvent(
        QDropEvent(place, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    )
    assert user.point("table") == place.toPoint()


def test_typing_in_the_palette_finds_and_adds_a_node(user):
    user.qtbot.keyClicks(user.window.nodes.search, "parti")
    assert user.window.nodes.items["source.text"].isHidden()
    user.qtbot.keyClick(user.window.nodes.search, Key.Key_Return)
    assert [entry.type for entry in user.stream.nodes.values()] == ["fields.partition"]


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [("scored", "types", "cycle"), ("types", "data", "source"), ("data", "out", "no more inputs")],
)
def test_an_illegal_link_is_refused_with_the_reason(user, bench, source, target, reason):
    user.load(bench.contract())
    user.link(source, target)
    assert reason in user.window.log.texts()[-1]
    assert not user.document.is_modified


def test_a_link_can_be_deleted_and_drawn_again_with_the_middle_button(user, bench):
    user.load(bench.contract())
    user.click((user.point("data") + user.point("types")) / 2)
    user.press(Key.Key_Delete)
    assert (user.stream.inputs_of("types"), user.look("types").status) == ([], "Needs setting up")
    user.drag(user.point("data"), user.point("types"), Qt.MouseButton.MiddleButton)
    assert (user.stream.inputs_of("types"), user.look("types").status) == (["data"], "")


def test_random_edits_undone_restore_the_stream_and_redone_restore_the_edits(user, bench):
    user.load(bench.trained_contract())
    original, chance = stream_text(user.stream), random.Random(1)
    for _ in range(60):
        first, second = chance.sample(sorted(user.stream.nodes), 2)
        user.select(first)
        match chance.randrange(5):
            case 0 | 1:
                user.add(chance.choice(sorted(user.window.nodes.items)))
            case 2:
                user.link(first, second)
            case 3:
                user.drag(user.point(first), user.point(first) + QPoint(30, -40))
            case 4:
                user.press(chance.choice([Key.Key_Delete, Key.Key_F3]))
    edited, steps = stream_text(user.stream), len(user.document.history.past)
    assert steps > 35
    for _ in range(steps):
        user.press(Key.Key_Z, CONTROL)
    assert (stream_text(user.stream), user.document.is_modified) == (original, False)
    assert set(user.canvas.drawing.nodes) == set(user.stream.nodes)
    for _ in range(steps):
        user.tool("redo")
    assert stream_text(user.stream) == edited


@pytest.mark.parametrize("is_connected", [False, True])
@pytest.mark.parametrize("type_id", [kind for kind in installed().nodes if kind != "model.nugget"])
def test_every_dialog_opens_and_ok_alone_changes_nothing(user, bench, type_id, is_connected):
    if is_connected:
        user.load(bench.trained_contract())
        user.select("scored")
    added = user.add(type_id)
    before = user.stream
    user.confirm(user.open(added))
    assert user.stream is before


def test_an_invalid_setting_is_explained_in_place_and_not_applied(user, bench):
    user.load(bench.contract())
    dialog = user.open("split")
    user.type_in(dialog, "training", "eighty")
    user.confirm(dialog)
    assert (dialog.isVisible(), user.document.is_modified) == (True, False)
    assert "must be a number" in dialog.problem.text()
    user.confirm(dialog, Button.Reset)
    user.confirm(dialog)
    assert user.stream.nodes["split"].settings["seed"] == 1234567


def test_a_dialog_keeps_a_parameter_and_mends_an_unknown_setting(user, bench):
    user.load(bench.contract(lambda content: node(content, "data")["settings"].update(sep=",")))
    assert "no setting 'sep'" in user.look("data").tooltip
    user.confirm(user.open("data"))
    assert (user.stream.nodes["data"].settings["path"], user.look("data").status) == ("${data}", "")


def test_a_nugget_shows_its_rules_goes_out_of_date_and_keeps_its_wiring(user, bench):
    user.load(bench.trained_contract())
    dialog = user.open("scored")
    assert next(pages_in(dialog, OutlineView)).topLevelItem(0).childCount() == 2
    assert "drug.csv" in text_in(dialog)
    user.confirm(dialog, Button.Cancel)
    links, dialog = user.stream.links, user.open("tree")
    user.type_in(dialog, "minimum_records", "30")
    user.confirm(dialog)
    assert user.look("scored").status == "Out of date"
    old = user.stream.models["scored"]
    user.select("accuracy")
    user.run("run_selected")
    assert user.stream.models["scored"] is old
    user.select("tree")
    user.run("run_selected")
    assert (user.look("scored").status, user.stream.links) == ("", links)
    user.tool("undo")
    assert user.stream.models["scored"] is old


def test_a_run_is_off_the_gui_thread_and_stop_ends_it(user, bench, monkeypatch):
    def endless(node, settings, table, context):
        assert threading.current_thread() is not threading.main_thread()
        while not threading.Event().wait(0.01):
            context.progress(0.5)

    monkeypatch.setattr(type(installed().nodes["model.c50"]), "train", endless)
    user.load(bench.contract())
    user.tool("run")
    user.qtbot.waitUntil(lambda: user.look("tree").progress == 0.5)
    assert user.run("stop").was_stopped
    assert (user.look("tree").progress, user.stream.models) == (None, {})
    user.tool("run")
    assert user.window.close()
    assert not user.window.running.bridge.is_running


def test_a_node_that_fails_turns_red_and_its_message_leads_to_it(user, bench):
    user.load(
        bench.contract(lambda content: node(content, "out")["settings"].update(path="no/x.csv"))
    )
    assert "Cannot write" in str(user.run().error)
    assert (user.look("out").status, list(user.stream.models)) == ("Faulty", ["scored"])
    log = user.window.log
    log.scrollToBottom()
    user.qtbot.mouseClick(
        log.viewport(), LEFT, pos=log.visualItemRect(log.item(log.count() - 1)).center()
    )
    assert user.canvas.selected_nodes() == ["out"]


def test_users_text_is_never_markup(user, bench):
    bench.modelling("<i>x</i>,y / a,<b>A</b> x3 / b,B&amp; x3 / ,B&amp;")
    user.load(bench.folder / "modelling.json")
    user.run()
    views = user.window.results.views
    assert {"<b>A</b>", "B&amp;"} <= set(text_in(views["accuracy"]).split())
    assert "<i>x</i>" in text_in(views["model"])
    records = next(pages_in(views["table"], QTableView)).model()
    assert [records.index(6, column).data() for column in (0, 1)] == ["$null$", "B&amp;"]


def test_unsaved_work_is_not_dropped_without_asking(user, bench):
    user.add("source.text")
    user.will_answer(QMessageBox.StandardButton.Cancel)
    assert not user.window.close()
    user.will_answer(QMessageBox.StandardButton.Save)
    user.will_pick(bench.folder / "no such folder" / "s.json")
    assert not user.window.close()
    user.will_pick(bench.folder / "s.json")
    assert user.window.close()
    assert list(flowstudio.load(bench.folder / "s.json").stream.nodes) == ["text"]


def test_a_broken_file_is_explained_and_the_open_stream_stays(user, bench):
    user.load(bench.contract(lambda content: node(content, "out").update(type="acme.magic")))
    assert (user.look("out").title, user.look("out").status) == ("acme.magic", "Faulty")
    user.load(bench.write("broken.json", "{"))
    assert "JSON is broken" in user.window.findChild(QMessageBox).text()
    assert len(user.stream.nodes) == 7


def test_a_missing_system_library_is_named_by_its_package(monkeypatch):
    monkeypatch.setattr(system.sys, "platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(system, "_loads", lambda library: "cursor" not in library)
    with pytest.raises(FlowError, match=r"apt-get install libxcb-cursor0$"):
        system.check_system()


@pytest.mark.parametrize("retrains", [False, True])
def test_run_all_asks_before_other_data_replaces_a_model(user, bench, retrains):
    user.load(bench.trained_contract())
    old = user.stream.models["scored"]
    user.run()
    assert user.stream.models["scored"] is old
    bench.write("drug.csv", patients(90, seed=3))
    user.document.refresh()
    assert "Out of date" in user.window.results.tabToolTip(0)
    user.will_answer(QMessageBox.StandardButton.Yes if retrains else QMessageBox.StandardButton.No)
    assert user.run().error is None
    assert (user.stream.models["scored"] is not old) == retrains
    assert ("New" not in text_in(user.window.results.views["accuracy"])) == retrains


def test_costs_are_typed_in_a_grid_and_idle_settings_are_greyed(user, bench):
    user.load(bench.trained_contract())
    dialog = user.open("tree")
    editors = dialog.page.editors
    assert not editors["fields_per_split"].isEnabled()
    user.type_in(dialog, "bags", "3")
    assert editors["fields_per_split"].isEnabled()
    editors["costs"].control.item(0, 2).setText("4.5")
    user.confirm(dialog)
    assert user.run().error is None
    assert user.document.model_of("scored").decision.costs[2][0] == 4.5


@pytest.mark.parametrize("name", [path.name for path in example_files()])
def test_each_example_runs_in_the_studio_and_shows_its_models(user, bench, name):
    copy_examples(bench.folder)
    user.load(bench.folder / name)
    assert user.run().error is None
    assert user.window.results.views
    for holder in user.stream.models:
        assert user.look(holder).mark in ("", "mdi6.check-circle")
        dialog = user.open(holder)
        assert text_in(dialog).strip()
        user.confirm(dialog)


def test_a_tree_of_one_leaf_offers_equal_priors_at_one_click(user, bench):
    bench.modelling("x,y / a,no x170 / a,yes x2 / b,no x22 / b,yes x8")
    user.load(bench.folder / "modelling.json")
    user.run()
    log = user.window.log
    (offer,) = log.findItems("equal priors.", Qt.MatchFlag.MatchEndsWith)
    log.scrollToItem(offer)
    with user.qtbot.waitSignal(user.window.running.bridge.ended, timeout=180_000):
        user.qtbot.mouseClick(log.viewport(), LEFT, pos=log.visualItemRect(offer).center())
    assert user.document.model_of("scored").flat().leaf_count() == 2
