"""One try at each parser. `noise` is any text, to be spliced in among the likelier pieces."""

import json
from contextlib import suppress

from flowstudio import FlowError

from . import damage, targets


def _damaged(content, pick):
    for _ in range(pick([1, 1, 2, 4])):
        content = damage.damaged(content, pick)
    return content


def _garbled(text, pieces, pick, noise):
    for _ in range(pick([0, 1, 1, 2, 4])):
        text = damage.spliced(text, pick([pieces, [noise]]), pick)
    return text


def _file(text, pick, noise):
    return _garbled(text, damage.FILE_PIECES, pick, noise).encode(errors="surrogatepass")


def stream(pick, noise, folder):
    content = targets.saved_json(pick(["format-1-files", "format-1-operations"]))
    text = json.dumps(_damaged(content, pick)).replace("Infinity", "1e999")
    targets.stream_file(_file(text, pick, noise) if pick([False, True]) else text.encode(), folder)


def model(pick, noise, folder):
    holder, content = pick(list(targets.saved_json(targets.JUDGED.name)["models"].items()))
    if isinstance(content := _damaged(content, pick), dict):
        targets.stored_model(holder, content)


def clem(pick, noise, folder):
    text = damage.expression(pick)
    targets.formula(pick([text, text, _garbled(text, damage.CLEM_PIECES, pick, noise), noise]))


def arff(pick, noise, folder):
    targets.arff_file(_file(damage.ARFF, pick, noise), folder)


def names(pick, noise, folder):
    targets.c45_files(_file(damage.NAMES, pick, noise), _file(damage.CASES, pick, noise), folder)


def fuzz(name, pick, noise, folder):
    with suppress(FlowError):
        FUZZERS[name](pick, noise, folder)


FUZZERS = {own.__name__: own for own in (stream, model, clem, arff, names)}
