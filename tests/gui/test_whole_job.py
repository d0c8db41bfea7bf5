import io

import pandas as pd
from PySide6.QtCore import Qt

import flowstudio

from ..support import patients
from .user import CONTROL, text_in


def test_a_workbook_is_binned_modelled_combined_saved_and_run_again(user, bench):
    frame = pd.read_csv(io.StringIO(patients(400)))
    frame.set_axis(["年龄", "血压", "比值", "药物"], axis=1).to_excel(
        bench.folder / "病人.xlsx", index=False
    )
    user.drop(bench.folder / "病人.xlsx")
    types, binning, split = map(user.add, ["fields.type", "fields.binning", "fields.partition"])
    dialog = user.open(types)
    user.choose_in_grid(dialog, 3, 1, "Target")
    user.confirm(dialog)
    dialog = user.open(binning)
    assert "Chart" in dialog.preview.view.tabs.tabText(0)
    user.confirm(dialog)
    builders = []
    for kind in ("model.c50", "model.cart", "model.naive_bayes"):
        user.select(split)
        builders.append(user.add(kind))
    assert user.run().error is None

    first, second, third = (user.stream.nuggets_of(builder)[0] for builder in builders)
    for earlier, later in ((first, second), (second, third)):
        user.select(later)
        user.press(Qt.Key.Key_F3)
        user.link(earlier, later)
    user.select(third)
    _, analysis = map(user.add, ["fields.ensemble", "output.analysis"])
    assert user.run().error is None
    view = user.window.results.views[analysis]
    figures, shown = view.report.data, text_in(view)
    assert all(f"${prefix}-药物" in shown for prefix in ("C", "R", "NB", "XS"))

    user.will_pick(bench.folder / "job.json")
    user.tool("save")
    user.press(Qt.Key.Key_W, CONTROL)
    assert not user.stream.nodes
    user.load(bench.folder / "job.json")
    assert user.run().error is None
    assert user.window.results.views[analysis].report.data == figures
    assert flowstudio.load(bench.folder / "job.json").run()[analysis].data == figures
