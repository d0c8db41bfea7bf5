import datetime
import zipfile

import pandas as pd
import pytest
import xlsxwriter

from flowstudio import FlowError
from flowstudio.formats import workbook_writer

from ..support import plain, run_node, table_of

CLEAN = [["城市", "amount"], ["杭州", 1.5], ["Oslo", 2], ["NA", 4]]


@pytest.fixture
def book(bench):
    def write(*sheets, at=(0, 0), more=lambda sheet: None):
        path = bench.folder / "book.xlsx"
        with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as workbook:
            for rows in sheets:
                sheet = workbook.add_worksheet()
                for number, row in enumerate(rows):
                    sheet.write_row(at[0] + number, at[1], row)
            more(sheet)
        return path

    return write


@pytest.mark.parametrize(
    ("rows", "at"),
    [
        (CLEAN, (3, 2)),
        ([["Sales, 2025"], [], *CLEAN, [], [" "]], (0, 0)),
        ([*CLEAN[:2], [], *CLEAN[2:], ["合计", 7.5]], (0, 1)),
        ([["城市", "amount"], ["杭州", "1,5"], ["Oslo", "2"], ["NA", "4,00"]], (0, 0)),
        ([[" 城市 ", "amount"], ["杭州 ", "1.5"], *CLEAN[2:]], (0, 0)),
    ],
)
def test_a_sheet_as_people_lay_it_out_gives_the_clean_table(source, book, rows, at):
    assert plain(source("excel", book(rows, at=at))) == {
        "城市": ["杭州", "Oslo", "NA"],
        "amount": [1.5, 2, 4],
    }


def test_error_cells_are_gaps_that_are_counted(source, book, notes):
    def errors(sheet):
        sheet.write_formula(2, 1, "=NA()", None, "#N/A")
        sheet.write_formula(3, 1, "=1/0", None, "#DIV/0!")

    assert plain(source("excel", book(CLEAN, more=errors)))["amount"] == [1.5, None, None]
    assert notes == ["In 'amount', '#N/A', '#DIV/0!' is read as missing (2 cells)."]


def test_a_merged_cell_holds_for_each_of_its_rows(source, book):
    path = book(
        [["region", "n"], [None, 1], [None, 2]],
        more=lambda sheet: sheet.merge_range("A2:A3", "north"),
    )
    assert plain(source("excel", path))["region"] == ["north", "north"]


def test_codes_stay_text_and_a_late_word_loses_nothing(source, book):
    rows = [
        ["code", "mixed", "ok"],
        ["007", 1, True],
        *[["7", 2.5, False]] * 3000,
        ["07", "late", True],
    ]
    table = plain(source("excel", book(rows)))
    assert [table[name][:2] + table[name][-1:] for name in table] == [
        ["007", "7", "07"],
        ["1", "2.5", "late"],
        ["TRUE", "FALSE", "TRUE"],
    ]


def test_the_sheet_and_the_range_can_be_chosen(source, book, notes):
    path = book([["Made by export"], ["yesterday"]], [["a", "b"], [1, 2]], CLEAN)
    assert source("excel", path).schema.names == ["a", "b"]
    assert "'Sheet2' was read" in notes[0]
    assert plain(source("excel", path, sheet="Sheet3", range="b1:B3")) == {"amount": [1.5, 2]}
    assert source("excel", path, sheet=3, range="A2", header=False).schema.names == [
        "field1",
        "field2",
    ]
    for settings, complaint in (
        ({"sheet": "sheet 3"}, "Did you mean 'Sheet3'"),
        ({"range": "Z9"}, "nothing to read"),
        ({"range": "1-5"}, "no range"),
    ):
        with pytest.raises(FlowError, match=complaint):
            source("excel", path, **settings)


def test_dates_over_numbers_are_names_and_numbers_over_numbers_are_data(source, book):
    months = [datetime.date(2025, month, 1) for month in (1, 2)]
    assert source("excel", book([["shop", *months], ["a", 1, 2]])).schema.names == [
        "shop",
        "2025-01-01",
        "2025-02-01",
    ]
    assert len(source("excel", book([[5, 1], [6, 2]]))) == 2


def test_an_opendocument_sheet_is_read(source, bench):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    cells = (
        '<table:table-cell office:value-type="string"><text:p>城市</text:p></table:table-cell>',
        '<table:table-cell office:value-type="float" office:value="2.5"/>',
    )
    with zipfile.ZipFile(bench.folder / "book.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{space}:manifest:1.0"/>'
        )
        archive.writestr(
            "content.xml",
            "<office:document-content "
            + " ".join(f'xmlns:{name}="{space}:{name}:1.0"' for name in ("office", "table", "text"))
            + '><office:body><office:spreadsheet><table:table table:name="one">'
            + "".join(f"<table:table-row>{cell}</table:table-row>" for cell in cells)
            + "</table:table></office:spreadsheet></office:body></office:document-content>",
        )
    assert plain(source("excel", bench.folder / "book.ods")) == {"城市": [2.5]}


@pytest.mark.parametrize("kind", ["excel", "spss", "parquet", "arff"])
@pytest.mark.parametrize("content", [b"", b"a,b\n1,2\n", b"PK\x03\x04\xff\x00broken"])
def test_a_file_of_another_format_gets_a_message(source, bench, kind, content):
    with pytest.raises(FlowError, match="wrong"):
        source(kind, bench.write("wrong.bin", content))


def test_text_stays_text_and_long_ids_keep_their_digits(source, bench):
    texts = ["=1+1", "<b>x</b>", "O'Neil", "<r>x</r>", "http://a.b", "12"]
    table = table_of(
        **{"=name": texts}, id=[90071992547409931, 90071992547409932, None] * 2, code=list("121212")
    )
    run_node("export.excel", table, path=str(path := bench.folder / "out.xlsx"))
    assert plain(source("excel", path)) == plain(table)
    sheet = zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml").decode()
    assert ("<f>" in sheet, "hyperlink" in sheet, "90071992547409931</t>" in sheet) == (
        False,
        False,
        True,
    )


def test_more_than_a_sheet_holds_is_refused_and_the_old_file_stays(bench):
    path = bench.write("out.xlsx", "old")
    for table in (
        table_of(n=range(workbook_writer.MOST_RECORDS + 1)),
        table_of(text=["x" * 40_000]),
    ):
        with pytest.raises(FlowError, match="Parquet"):
            run_node("export.excel", table, path=str(path))
    assert [file.read_text() for file in bench.folder.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "name", ["dates-1900.xls", "dates-1904.xls", "dates-1900-LibreOffice.xlsx"]
)
def test_the_public_dates_are_all_one_day(source, reference, name):
    table = source("excel", reference / "formats" / "excel" / name)
    assert list(plain(table).values()) == [[pd.Timestamp("2000-01-01")]] * 5


def test_the_other_public_workbooks_read_as_they_should(source, reference):
    def read(name):
        return plain(source("excel", reference / "formats" / "excel" / f"{name}.xlsx"))

    big = read("big-texty-numbers-xlsx")
    digits = ["2147483647", "2147483648", "2147483649", "-2147483648", "-2147483649"]
    assert big["number"][1:] == big["number as text"][1:] == digits
    assert read("unnamed-duplicated-columns") == {
        "field1": [1, 2],
        "var2": ["a", "b"],
        "field3": [1.1, 2.1],
        "var2_2": ["aa", "bb"],
    }
    assert read("missing-values-xlsx") == {name: [None, 1, 2] for name in "xyz"}
