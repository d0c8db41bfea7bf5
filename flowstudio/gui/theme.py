"""Colours, icons and the style sheet. The colours change with the theme: read them at each use."""

import html
from importlib.resources import files
from string import Template

import qtawesome
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication

#: Each colour in the light theme, and in the dark.
_COLOURS = {
    "INK": ("#1f2937", "#e6e9ef"),
    "MUTED": ("#667085", "#9ba5b7"),
    "LINE": ("#d9dee7", "#394150"),
    "LINK": ("#98a2b3", "#6f7a8e"),
    "PAPER": ("#ffffff", "#1b1f27"),
    "PANEL": ("#f5f7fa", "#252a34"),
    "CANVAS": ("#fbfcfe", "#1f242d"),
    "ACCENT": ("#2563eb", "#74a6ff"),
    "SELECTED": ("#dfeaff", "#2c4168"),
    "DONE": ("#15803d", "#52c77e"),
    "AGREE": ("#e4f6ea", "#21402d"),
    "ATTENTION": ("#b45309", "#f2aa4c"),
    "FAULT": ("#d92d20", "#ff7b72"),
    "NOTE": ("#fff7d6", "#453d1f"),
}
INK = MUTED = LINE = LINK = PAPER = PANEL = CANVAS = ACCENT = ""
SELECTED = DONE = AGREE = ATTENTION = FAULT = NOTE = ""
GLYPH = "#ffffff"


def apply(application: QApplication, name: str) -> None:
    """`name` is light, dark, or else the system's choice."""
    scheme, hints = Qt.ColorScheme, application.styleHints()
    hints.setColorScheme({"light": scheme.Light, "dark": scheme.Dark}.get(name, scheme.Unknown))
    is_dark = name == "dark" or (name != "light" and hints.colorScheme() == scheme.Dark)
    globals().update({colour: pair[is_dark] for colour, pair in _COLOURS.items()})
    application.setStyle("Fusion")
    palette, role = QPalette(QColor(PANEL), QColor(PANEL)), QPalette.ColorRole
    for part, colour in {
        role.Base: PAPER,
        role.AlternateBase: CANVAS,
        role.Highlight: SELECTED,
        role.HighlightedText: INK,
        role.Accent: ACCENT,
        role.Link: ACCENT,
        role.PlaceholderText: LINK,
        role.ToolTipBase: PAPER,
        role.ToolTipText: INK,
    }.items():
        palette.setColor(part, QColor(colour))
    for part in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(part, QColor(INK))
        palette.setColor(QPalette.ColorGroup.Disabled, part, QColor(LINK))
    application.setPalette(palette)
    sheet = (files("flowstudio.gui") / "style.qss").read_text(encoding="utf-8")
    application.setStyleSheet(Template(sheet).substitute(globals()))
    application.setWindowIcon(icon("mdi6.graph-outline", ACCENT))


def named(colour: str) -> str:
    """The present value of one of the constants."""
    return str(globals()[colour])


def report_style() -> str:
    return f"""
    table {{ margin-bottom: 14px; }}
    h4 {{ font-size: large; margin-top: 14px; margin-bottom: 4px; }}
    th {{ color: {MUTED}; background: {PANEL}; }}
    td, th {{ padding: 5px 8px; }}
    td {{ border-bottom: 1px solid {LINE}; }}
    td.value {{ white-space: nowrap; }}
    td.name {{ color: {MUTED}; }}
    td.agree {{ background: {AGREE}; font-weight: 600; }}
    """


def icon(name: str, colour: str = "") -> QIcon:
    made: QIcon = qtawesome.icon(name, color=colour or INK, color_disabled=LINE)
    return made


def tooltip(text: str) -> str:
    """Qt would take a tooltip with tags in it as markup. This one shows them, and wraps."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def literal(text: str) -> str:
    """For a tab, a menu or a button, where Qt would take `&` as the mark of a shortcut."""
    return text.replace("&", "&&")
