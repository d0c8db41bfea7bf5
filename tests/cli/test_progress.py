import io
import json
import re
import threading

from rich.console import Console

from flowstudio.cli import progress
from flowstudio.engine.events import Finished, Noted, Progressed, Started

from .test_commands import call


def test_a_log_has_a_plain_line_for_each_node(bench, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    result = call("run", bench.contract(), "--json")
    lines = re.findall(r"^(\w+): (200 records|done) in \d+\.\d s$", result.stderr, re.MULTILINE)
    assert dict(lines) == {
        **dict.fromkeys(["data", "types", "split", "scored"], "200 records"),
        **dict.fromkeys(["tree", "accuracy", "out"], "done"),
    }
    assert ("\x1b" in result.stderr, "\r" in result.stderr) == (False, False)
    assert "accuracy" in json.loads(result.stdout)


def test_a_log_tells_of_long_nodes_even_when_they_are_silent(monkeypatch):
    lines, told = [], threading.Event()

    def say(text):
        lines.append(text)
        if text.startswith("silent"):
            told.set()

    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    monkeypatch.setattr(progress, "say", say)
    log = progress.Log()
    for event in (Started("busy"), Started("silent"), Progressed("busy", 0.4)):
        log(event)
    with log.shown():
        assert told.wait(30)
    assert [line.partition(" after")[0] for line in lines[:2]] == [
        *("busy: 40%", "silent: still running")
    ]


def test_the_nodes_of_a_chain_each_have_a_bar_and_their_names_are_no_markup():
    screen = io.StringIO()
    bars = progress.Bars(Console(file=screen, force_terminal=True, force_interactive=True))
    with bars.shown():
        for event in (Started("[red]a"), Started("b"), Started("c"), Finished("c", "", 5, False)):
            bars(event)
        for event in (Progressed("[red]a", 0.25), Progressed("b", 0.5), Noted("b", "[b]\x1b[2J")):
            bars(event)
    text = screen.getvalue()
    assert re.search(r"\[red\]a .* 25%.*\nb .* 50%", text)
    assert ("c: 5 records" in text, "b: [b] [2J" in text) == (True, True)
