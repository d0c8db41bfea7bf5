"""The page of a tree diagram: which member, the classes' colours, and why a split won."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from ...core.browsing import Diagram
from ...core.report import Grid
from ...core.text import shortened, tr
from ..images import IMAGE_FORMATS, save_scene
from ..widgets import flat_button
from .page import ReportPage
from .tables import GridModel, TableView
from .tree import TreeView
from .tree_items import colour_of_class

_CLASSES_NAMED = 12


class DiagramView(QWidget):
    def __init__(self, diagram: Diagram, parent: QWidget) -> None:
        super().__init__(parent)
        self._diagram = diagram
        self.view = view = TreeView(self)
        self.competitors: TableView | None = None
        self.members = QComboBox(self)
        self.members.addItems(list(diagram.titles))
        self.members.setVisible(len(diagram.titles) > 1)
        self._legend = QLabel(self, textFormat=Qt.TextFormat.RichText, wordWrap=True)
        tools = QHBoxLayout()
        tools.setContentsMargins(8, 2, 4, 2)
        tools.addWidget(self.members)
        tools.addWidget(self._legend, 1)
        for tip, icon, do in (
            (tr("Open one more level"), "mdi6.arrow-expand-right", view.open_level),
            (tr("Zoom in"), "mdi6.magnify-plus-outline", lambda: view.zoom(1)),
            (tr("Zoom out"), "mdi6.magnify-minus-outline", lambda: view.zoom(-1)),
            (tr("Fit"), "mdi6.fit-to-screen-outline", view.fit),
        ):
            tools.addWidget(button := flat_button("", icon, self, do))
            button.setToolTip(tip)
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self._layout.addLayout(tools)
        self._layout.addWidget(view, 1)
        self.members.currentIndexChanged.connect(self._show_member)
        view.selection_changed.connect(self._show_competitors)
        self._show_member(0)

    def _show_member(self, place: int) -> None:
        self.view.show_tree(tree := self._diagram.tree(place))
        keys = (
            f'<nobr><span style="color: {colour_of_class(number).name()}">■</span> '
            f"{html.escape(shortened(label, 20))}</nobr>"
            for number, label in enumerate(tree.classes[:_CLASSES_NAMED])
        )
        self._legend.setText(" &nbsp; ".join(keys))

    def _show_competitors(self) -> None:
        if self.competitors:
            self.competitors.hide()
            self.competitors.deleteLater()
        selected, self.competitors = self.view.selected(), None
        if rows := tuple(self.view.tree.competitors(selected[0]) if len(selected) == 1 else ()):
            grid = Grid(
                "", (tr("The split, and those that it beat"), tr("Gain"), tr("Score")), rows
            )
            self.view.is_fitted = False
            self.competitors = table = TableView(GridModel(grid, self), self)
            table.setFixedHeight(
                (min(len(rows), 5) + 1) * table.verticalHeader().defaultSectionSize() + 6
            )
            self._layout.addWidget(table)


def diagram_page(diagram: Diagram, parent: QWidget) -> ReportPage:
    widget = DiagramView(diagram, parent)
    view = widget.view
    return ReportPage(
        widget,
        IMAGE_FORMATS,
        lambda path: save_scene(view.scene(), path),
        lambda: view.tree.generators,
        view.selected,
    )
