"""Whether Qt can start here. It is asked first, because Qt would abort the process instead.

Run as a module, it prints the Debian packages that are missing.
"""

import ctypes
import os
import sys

from ..core.errors import FlowError
from ..core.text import tr

#: The system libraries that Qt's wheels link to on Linux, each with its Debian package.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def _platform() -> str | None:
    if asked := os.environ.get("QT_QPA_PLATFORM"):
        return asked
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages() -> list[str]:
    if sys.platform != "linux":
        return []
    needed = _ALWAYS | (_FOR_X11 if _platform() == "xcb" else {})
    return [package for library, package in needed.items() if not _loads(library)]


def check_system() -> None:
    if sys.platform == "linux" and _platform() is None:
        raise FlowError(
            tr("There is no display to open the studio on."),
            tr("To run a stream without one: flowstudio run STREAM"),
        )
    if missing := missing_packages():
        raise FlowError(
            tr("Qt cannot start: system libraries are missing."),
            tr("On Debian or Ubuntu: sudo apt-get install {names}", names=" ".join(missing)),
        )


if __name__ == "__main__":
    print(*missing_packages())
