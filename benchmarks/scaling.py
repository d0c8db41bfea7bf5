"""Ten times the rows, and ten times the nodes, as whole processes."""

import json
from functools import partial

from . import tables
from .commands import save_judged_tree
from .processes import FLOWSTUDIO, least_cost
from .timing import Timing


def of_rows(rows, folder):
    tables.write_csv(tables.numeric(rows), folder / "data.csv")
    return least_cost(*save_judged_tree(folder), cwd=folder)


def of_nodes(count, folder, length=None):
    """Branches of `length` nodes below one source, each ending in a table; or one long chain."""
    tables.write_csv(tables.mixed(1000), folder / "data.csv")
    nodes, links = [{"id": "data", "type": "source.text", "settings": {"path": "data.csv"}}], []
    for number in range(count):
        place = number % (length or count)
        kind, settings = (
            ("records.select", {"condition": f"x1 < {1000 + number}"}),
            ("fields.filler", {"fields": ["x0"], "formula": f"x1 + {number}"}),
            ("records.sort", {"keys": [{"field": f"x{number % 10}"}]}),
        )[place % 3]
        if place == (length or count) - 1:
            kind, settings = "output.matrix", {"rows": "c0", "columns": "y"}
        links.append([nodes[-1]["id"] if place else "data", f"n{number}"])
        nodes.append({"id": f"n{number}", "type": kind, "settings": settings})
    (folder / "nodes.json").write_text(json.dumps({"format": 1, "nodes": nodes, "links": links}))
    return least_cost(*FLOWSTUDIO, "run", "nodes.json", cwd=folder)


def timings(options):
    for work, table, size, cost in (
        ("Ten times the rows", "numeric", max(options.rows), of_rows),
        ("Ten times the nodes, in a chain", "nodes", 300, of_nodes),
        ("Ten times the nodes, in branches", "nodes", 300, partial(of_nodes, length=5)),
    ):
        if options.wants(work):
            small, large = (cost(own, options.folder) for own in (size, 10 * size))
            timing = partial(Timing, work, table, 10 * size)
            yield timing(large.seconds, "a tenth", small.seconds, 1 / 13)
            yield timing(large.megabytes, "a tenth", small.megabytes, 1 / 11, "MB")
