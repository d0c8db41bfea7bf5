"""What the studio remembers from one start to the next."""

import os
from pathlib import Path
from typing import Any

import platformdirs
from PySide6.QtCore import QLocale, QSettings

from ..languages import LANGUAGES

_MOST_RECENT = 8


class Preferences:
    def __init__(self) -> None:
        self.folder = Path(
            os.environ.get("FLOWSTUDIO_HOME") or platformdirs.user_data_dir("flowstudio", False)
        )

    def get(self, key: str, default: Any = None) -> Any:
        return self._settings().value(key, default)

    def set(self, key: str, value: object) -> None:
        self._settings().setValue(key, value)

    def _settings(self) -> QSettings:
        return QSettings(str(self.folder / "studio.ini"), QSettings.Format.IniFormat)

    @property
    def language(self) -> str:
        """The one chosen, or else the system's."""
        if (chosen := self.get("language")) in LANGUAGES:
            return str(chosen)
        spoken = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
        known = {language.partition("_")[0]: language for language in LANGUAGES}
        return next((known[name] for name in spoken if name in known), "en")

    @property
    def recent(self) -> list[Path]:
        """The latest first."""
        return [Path(line) for line in str(self.get("recent", "")).splitlines()]

    def remember(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.absolute(), *self.recent]))[:_MOST_RECENT]
        self.set("recent", "\n".join(map(str, paths)))
