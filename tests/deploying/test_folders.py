import pandas as pd
import pytest

from flowstudio import FlowError

from ..support import csv_text, plain, run_node

FIRST = {"code": ["7", "8"], "n": [1, 2], "city": ["杭州", "北京"]}
SECOND = {"city": ["上海"], "n": [2.5], "code": ["x9"]}
BOTH = {"code": ["7", "8", "x9"], "n": [1, 2, 2.5], "city": ["杭州", "北京", "上海"]}


def save(columns, path):
    path.parent.mkdir(exist_ok=True, parents=True)
    frame = pd.DataFrame(columns)
    frame = frame.astype({"code": int}) if columns is FIRST else frame
    writer = {".csv": frame.to_csv, ".parquet": frame.to_parquet, ".xlsx": frame.to_excel}
    writer[path.suffix](path, index=False)


@pytest.mark.parametrize("path", ["[in]", "[in]/part*", "[in]/part-[0-9]*.*", "**/part*"])
@pytest.mark.parametrize(
    ("kind", "ending"), [("text", "csv"), ("parquet", "parquet"), ("excel", "xlsx")]
)
def test_several_files_are_one_table(bench, kind, ending, path):
    save(FIRST, bench.folder / "[in]" / f"part-2.{ending}")
    save(SECOND, bench.folder / "[in]" / f"part-10.{ending}")
    for name in ("_SUCCESS", f"~$lock.{ending}", f".hidden.{ending}", "notes.md"):
        bench.write(f"[in]/{name}", "no data")
    assert plain(run_node(f"source.{kind}", path=str(bench.folder / path))) == BOTH


def folder_stream(bench, path="in", out="out.parquet"):
    nodes = {"in": ("source.text", {"path": path}), "out": ("export.parquet", {"path": out})}
    return bench.stream(nodes, "in > out")


@pytest.mark.parametrize("in_chunks", [False, True])
def test_each_file_has_its_own_layout_and_all_show_the_types(bench, chunked, in_chunks):
    bench.write("in/a.csv", csv_text("城市,day,code / 杭州,03/04/2025,7"))
    bench.write(
        "in/b.csv", csv_text("code;城市;day; / 007;北京市朝阳区;25/04/2025;").encode("gb18030")
    )
    bench.write("in/c.csv", "城市,day,code\n")
    taken = chunked() if in_chunks else []
    folder_stream(bench).run()
    assert len(taken) >= 3 * in_chunks
    assert plain(run_node("source.parquet", path=str(bench.folder / "out.parquet"))) == {
        "城市": ["杭州", "北京市朝阳区"],
        "day": [pd.Timestamp("2025-04-03"), pd.Timestamp("2025-04-25")],
        "code": ["7", "007"],
    }


@pytest.mark.parametrize(("kind", "ending"), [("text", "csv"), ("excel", "xlsx")])
def test_a_file_with_other_fields_is_named(bench, kind, ending):
    save(FIRST, bench.folder / f"a.{ending}")
    save({"code": ["x"], "n": [1]}, bench.folder / f"b.{ending}")
    with pytest.raises(FlowError, match=f"Only one of 'a.{ending}' and 'b.{ending}' has 'city'"):
        run_node(f"source.{kind}", path=str(bench.folder))


def test_a_new_file_is_read_by_the_next_run(bench):
    bench.write("in/a.csv", csv_text("x,y / 1,a"))
    stream = folder_stream(bench)
    assert stream.run()["out"].data["rows"] == 1
    bench.write("in/b.csv", csv_text("x,y / 2,b"))
    assert stream.run()["out"].data["rows"] == 2


@pytest.mark.parametrize("path", ["in", "in/*.csv"])
def test_no_file_at_all_is_an_error(bench, path):
    bench.write("in/notes.md", "no data")
    with pytest.raises(FlowError, match=r"There is no file such as '.*\*\.csv'"):
        folder_stream(bench, path).run()


@pytest.mark.parametrize("path", ["in", "in/*.csv", "**/*.csv"])
def test_an_export_is_never_put_where_the_next_run_would_read_it(bench, path):
    bench.write("in/a.csv", csv_text("x,y / 1,a"))
    with pytest.raises(FlowError, match="as data the next time"):
        folder_stream(bench, path, "in/scored.csv").run()
    assert folder_stream(bench, path, "in/scored.parquet").run()["out"].data["rows"] == 1
