"""Translation of user-facing text, without Qt.

Pass `tr` a literal, so that `flowstudio.translation` can find it. Titles, labels and help are
written plainly on their classes, and pass through `translate` where they are shown.
"""

import difflib
from collections.abc import Callable, Iterable

_translator: Callable[[str], str] = str


def install_translator(translator: Callable[[str], str]) -> None:
    global _translator
    _translator = translator


def translate(source: str) -> str:
    return _translator(source)


def tr(source: str, /, **values: object) -> str:
    """Translate `source`, then fill its `{name}` places."""
    return _translator(source).format(**values)


def marked(source: str) -> str:
    """Mark a literal for translation now, and leave `translate` to the place that shows it."""
    return source


def quoted(names: Iterable[object], most: int = 5) -> str:
    """A short list for a message: 'a', 'b' and 3 more."""
    shown = [f"'{shortened(str(name))}'" for name in names]
    if len(shown) <= most:
        return ", ".join(shown)
    return tr("{names} and {count} more", names=", ".join(shown[:most]), count=len(shown) - most)


def shortened(text: str, most: int = 60) -> str:
    text = " ".join(text.splitlines())
    return text if len(text) <= most else text[: most - 3] + "..."


def suggestion(name: str, known: Iterable[str]) -> str:
    """The remedy for a name that does not exist: the nearest one, or else the choices."""
    folded = {option.casefold(): option for option in known}
    if near := difflib.get_close_matches(name.casefold(), folded, 1):
        return tr("Did you mean '{name}'?", name=folded[near[0]])
    if folded:
        return tr("Choose from {names}.", names=quoted(folded.values(), 8))
    return tr("Remove it.")
