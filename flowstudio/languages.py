"""The translations, which are Qt Linguist files. They are read without Qt, as `tr` needs none."""

import xml.etree.ElementTree as ET
from importlib.resources import files
from pathlib import Path

from .core.text import install_translator

#: Each by its own name for itself.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


def catalogue_path(language: str) -> Path:
    return Path(str(files("flowstudio_resources"))) / "translations" / f"{language}.ts"


def translations(language: str) -> dict[str, str]:
    """By their English texts."""
    if language == "en":
        return {}
    messages = ET.parse(catalogue_path(language)).iter("message")
    pairs = ((own.findtext("source"), own.findtext("translation")) for own in messages)
    return {source: text for source, text in pairs if source and text}


def speak(language: str) -> None:
    known = translations(language)
    install_translator(lambda source: known.get(source, source))
