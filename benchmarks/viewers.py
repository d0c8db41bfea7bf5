"""Each page of each result in the studio, until it is drawn. It needs a display."""

import time

from flowstudio.gui import tasks
from flowstudio.gui.viewers.chart import ChartView

from .studio import longest_stall, window_of
from .tables import write_csv
from .timing import Timing

BUILDERS = {
    "tree": ("model.c50", {}),
    "rules": ("model.c50", {"rules": True}),
    "boosted": ("model.c50", {"trials": 10}),
    "cart": ("model.cart", {}),
    "bayes": ("model.naive_bayes", {}),
}
OUTPUTS = {
    "output.table": {},
    "output.analysis": {},
    "output.data_audit": {},
    "output.statistics": {},
    "output.matrix": {"rows": "y", "columns": "$C-y"},
    "output.field_ranking": {},
    "graph.distribution": {"field": "y"},
    "graph.histogram": {"field": "x1", "overlay": "y"},
    "graph.plot": {"x": "x0", "y": "x1", "overlay": "y"},
    "graph.evaluation": {},
    "graph.overfitting": {},
}


def window_with(folder, wants):
    nodes = [
        {"id": "data", "type": "source.text", "settings": {"path": "data.csv"}},
        {"id": "type", "type": "fields.type", "settings": {"fields": {"y": {"role": "target"}}}},
        {"id": "split", "type": "fields.partition"},
        {"id": "scored", "type": "model.nugget", "builder": "tree"},
    ]
    nodes[-1]["settings"] = {"probabilities": True}
    links = [("data", "type"), ("type", "split"), ("split", "scored")]
    for name, (kind, settings) in BUILDERS.items():
        if wants(f"View {name}") or name == "tree":
            nodes.append({"id": name, "type": kind, "settings": settings})
            links.append(("split", name))
    for kind, settings in OUTPUTS.items():
        if wants("View " + (name := kind.partition(".")[2])):
            nodes.append({"id": name, "type": kind, "settings": settings})
            links.append(("split" if name == "overfitting" else "scored", name))
    return window_of(folder / "stream.json", nodes, links)


def timings(options):
    for name, frame in options.frames():
        write_csv(frame, options.folder / "data.csv")
        window, is_idle, _ = window_with(options.folder, options.wants)
        longest_stall(window.running.run_all, is_idle)
        assert window.log.texts()[-1].startswith("Done"), window.log.texts()
        for node, shown in list(window.results.views.items()):
            for place in range(shown.tabs.count()):

                def show(node=node, report=shown.report, place=place, results=window.results):
                    results.show_report(node, node, report)
                    results.views[node].tabs.setCurrentIndex(place)
                    results.repaint()

                def is_drawn(node=node, views=window.results, is_idle=is_idle):
                    page = views.views[node].page.widget
                    return is_idle() and not (
                        isinstance(page, ChartView) and page.picture.pixmap().isNull()
                    )

                work, start = f"View {node}, page {place + 1}", time.perf_counter()
                remark = f"longest stall {longest_stall(show, is_drawn):.0f} ms"
                yield Timing(work, name, len(frame), time.perf_counter() - start, remark=remark)
        window.hide()
    tasks.finish_all()
