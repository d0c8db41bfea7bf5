"""Copying nodes, between streams and between running studios."""

import json
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from ..engine.registry import Registry
from ..engine.storage import moved_to, up_to_date
from ..stream.document import Stream
from ..stream.reader import parse_stream
from ..stream.writer import stream_text

_MIME_TYPE = "application/x-flowstudio-stream"


def put(part: Stream) -> None:
    data = QMimeData()
    data.setData(_MIME_TYPE, json.dumps([str(part.folder), stream_text(part)]).encode())
    QApplication.clipboard().setMimeData(data)


def take(folder: Path, registry: Registry) -> Stream | None:
    """With its paths from `folder`."""
    data = QApplication.clipboard().mimeData()
    if not data or not data.hasFormat(_MIME_TYPE):
        return None
    origin, text = json.loads(data.data(_MIME_TYPE).toStdString())
    return moved_to(up_to_date(parse_stream(text, Path(origin)), registry), folder, registry)
