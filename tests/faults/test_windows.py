"""What can be tried of Windows' ways on any system."""

import os
from pathlib import Path, PureWindowsPath

import pytest

from flowstudio import FlowError
from flowstudio.engine.storage import relative_path

from ..support import run_node, table_of


@pytest.mark.parametrize(
    ("path", "folder", "saved"),
    [
        ("E:/data.csv", "E:/", "data.csv"),
        ("//host/share/in/data.csv", "//host/share/", "in/data.csv"),
        ("c:/users/Li/data.csv", "C:/Users/li", "data.csv"),
        ("D:/work/data.csv", "C:/work", "D:/work/data.csv"),
        ("//host/share/data.csv", "C:/work", "//host/share/data.csv"),
    ],
)
def test_a_path_is_saved_from_the_stream_if_it_is_on_the_same_drive(path, folder, saved):
    assert relative_path(PureWindowsPath(path), PureWindowsPath(folder)) == saved


@pytest.mark.parametrize("code_page", ["cp1252", "cp936"])
def test_redirected_output_is_utf_8_whatever_the_code_page(bench, python, code_page):
    bench.write("客户.csv", "城市,n\n北京😀,1\n")
    nodes = {"数据": ("source.text", {"path": "客户.csv"}), "table": "output.table"}
    bench.stream(nodes, "数据 > table")
    ended = python("-m", "flowstudio", "run", "built.json", PYTHONIOENCODING=code_page)
    assert ("北京😀" in ended.stdout, "数据: 1 record" in ended.stderr) == (True, True)


def test_a_file_that_another_program_holds_open_is_kept(bench, monkeypatch):
    def refuse(draft, path):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    held = bench.write("held.csv", "earlier")
    with pytest.raises(FlowError, match=r"Access is denied.*no program has the file open"):
        run_node("export.text", table_of(n=[1]), path=str(held))
    assert (os.listdir(bench.folder), held.read_bytes()) == (["held.csv"], b"earlier")
