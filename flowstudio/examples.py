"""The example streams. One is always opened as a copy, with its data beside it."""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from .core.errors import DataError
from .core.files import writing
from .core.text import marked, tr
from .stream.reader import read_stream
from .stream.writer import stream_text

#: How an example in the source tree names its data.
_DATA = "../resources/data/"
_CREDITS = "CREDITS.md"


#: What the studio calls each, the simplest first.
TITLES = {
    "credit-risk.json": marked("A first model: a C5.0 tree of credit risk"),
    "credit-prepare-and-explore.json": marked("Preparing and exploring data"),
    "credit-compare-and-combine.json": marked("Three models, compared and combined"),
    "credit-auto-classifier.json": marked("Auto Classifier"),
    "credit-binning-naive-bayes.json": marked("Binning, then naive Bayes"),
    "credit-costs.json": marked("Errors that cost more than others"),
    "credit-amount-regression.json": marked("Predicting a number"),
    "play-ball-id3.json": marked("Textbook: ID3, step by step"),
    "tax-cart-and-naive-bayes.json": marked("Textbook: CART and naive Bayes"),
    "contact-lenses-prism.json": marked("Textbook: PRISM rules"),
}


def example_files() -> list[Path]:
    return sorted(Path(str(files("flowstudio_streams"))).glob("*.json"))


def copy_examples(folder: Path) -> list[Path]:
    """Returns the copied streams. A file that is there already is left as it is."""
    data = Path(str(files("flowstudio_resources"))) / "data"
    contents = {_CREDITS: (data / _CREDITS).read_bytes()}
    for example in example_files():
        stream = read_stream(example)
        parameters = dict(stream.parameters)
        for name, value in stream.parameters.items():
            if isinstance(value, str) and value.startswith(_DATA):
                parameters[name] = file_name = value.removeprefix(_DATA)
                contents[file_name] = (data / file_name).read_bytes()
        contents[example.name] = stream_text(replace(stream, parameters=parameters)).encode()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = tr("Cannot make the folder '{path}': {reason}.", path=folder, reason=error.strerror)
        raise DataError(cause, tr("Choose another.")) from error
    for name, content in contents.items():
        if not (folder / name).exists():
            with writing(folder / name) as file:
                file.write(content)
    return [folder / example.name for example in example_files()]
