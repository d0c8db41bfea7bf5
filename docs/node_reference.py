"""Writes `nodes.md` from the built-in nodes: python docs/node_reference.py"""

import re
from pathlib import Path

from flowstudio_nodes import NODES

from flowstudio.core.node import Palette
from flowstudio.render.catalogue import setting_rows

PAGE = Path(__file__).with_name("nodes.md")
OPENING = """# Nodes

Every built-in node, with its settings as a stream file names them. `python docs/node_reference.py`
writes this page from the code, and `flowstudio nodes` prints the same with any plug-ins."""


def plain(text):
    return re.sub(r"([|*<$])", r"\\\1", text)


def section(node):
    rows = [f"| `{name}` | `{own}` | {plain(text)} |" for name, own, text in setting_rows(node)]
    table = "\n".join(["| Setting | Default | Meaning |", "| --- | --- | --- |", *rows])
    return [f"### {node.title}", f"`{node.id}`. {plain(node.help)}", *[table] * bool(rows)]


def reference():
    parts = [OPENING]
    for palette in Palette:
        parts.append("## " + palette.replace("_", " ").capitalize())
        parts += [part for kind in NODES if kind.palette is palette for part in section(kind())]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8", newline="\n")
