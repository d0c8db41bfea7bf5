"""Colours, icons and the style sheet."""

import html
from importlib.resources import files
from string import Template

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from ..core.node import Palette

INK = "#1f2937"
MUTED = "#667085"
LINE = "#d9dee7"
LINK = "#98a2b3"
PAPER = "#ffffff"
PANEL = "#f5f7fa"
CANVAS = "#fbfcfe"
ACCENT = "#2563eb"
SELECTED = "#dfeaff"
DONE = "#15803d"
AGREE = "#e4f6ea"
ATTENTION = "#b45309"
FAULT = "#d92d20"
NUGGET = "#e5a50a"

PALETTES = {
    Palette.SOURCES: "#2f7de1",
    Palette.RECORD_OPS: "#0e9384",
    Palette.FIELD_OPS: "#0ba5c0",
    Palette.GRAPHS: "#e04f8b",
    Palette.MODELING: "#7a5af8",
    Palette.OUTPUT: "#ef6820",
    Palette.EXPORT: "#475e7c",
}

#: For the HTML of reports.
REPORT_STYLE = f"""
table {{ margin-bottom: 14px; }}
h4 {{ font-size: large; margin-top: 14px; margin-bottom: 4px; }}
th {{ color: {MUTED}; background: {PANEL}; }}
td, th {{ padding: 5px 8px; }}
td {{ border-bottom: 1px solid {LINE}; }}
td.value {{ white-space: nowrap; }}
td.name {{ color: {MUTED}; }}
td.agree {{ background: {AGREE}; font-weight: 600; }}
"""


def apply(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.styleHints().setColorScheme(Qt.ColorScheme.Light)
    palette, role = QPalette(QColor(PANEL), QColor(PANEL)), QPalette.ColorRole
    for part, colour in {
        role.Base: PAPER,
        role.AlternateBase: CANVAS,
        role.Highlight: SELECTED,
        role.HighlightedText: INK,
        role.Accent: ACCENT,
        role.PlaceholderText: LINK,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(part, QColor(INK))
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(LINK))
    application.setPalette(palette)
    sheet = (files("flowstudio.gui") / "style.qss").read_text(encoding="utf-8")
    application.setStyleSheet(Template(sheet).substitute(globals()))
    application.setWindowIcon(icon("mdi6.graph-outline", ACCENT))


def icon(name: str, colour: str = INK) -> QIcon:
    made: QIcon = qtawesome.icon(name, color=colour, color_disabled=LINE)
    return made


def tooltip(text: str) -> str:
    """Qt would take a tooltip with tags in it as markup. This one shows them, and wraps."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """For a tab, a menu or a button, where Qt would take `&` as the mark of a shortcut."""
    return text.replace("&", "&&")
