"""Files and links read back as the game that was saved, and workbooks as their owners see them."""

import csv
import io
import zipfile
from contextlib import suppress
from datetime import date
from fractions import Fraction
from urllib.parse import parse_qsl, urlsplit

import openpyxl
import pytest
import segno
from hypothesis import example, given
from hypothesis import strategies as st
from odf.opendocument import OpenDocumentSpreadsheet

from lessons.formats.draft import Draft
from lessons.formats.layout.grid import Block
from lessons.formats.read import Choices, open_source
from lessons.formats.workbook import LARGE
from lessons.formats.write import KINDS, as_csv, as_xlsx
from lessons.links import qr, seal
from lessons.links.game import from_link, to_link
from solver import InputError
from solver.table import centred
from tests.support.files import read_draft, read_file

HOSTILE = [
    "$5 *off*", "<b>x</b>", "50% & up", "![a](http://x/y.png)", "=1+1", "+A", "-2", "@SUM(A1)", "'=x", "'",
    "Row min", "Total", "7", "1/2", "k", "(1, 2)", "(a", "b)", 'say "hi"', "a\\", "a \\ b", "a;b", "a|b|c",
    "_x0041_", "Zoë 石", "[1,]", "\\begin{pmatrix}", "sep=;", "NFG 1 R \"",
    "Source: x", "#REF!", "01-Feb", "1,5",
]  # fmt: skip
names = st.sampled_from(HOSTILE) | st.text("ab1 ,;'\"\\=(){}|", min_size=1, max_size=5)
numbers = st.sampled_from(["0", "-1", "2", "0.1", "-1/3", "7/8", "1e-39", "9" * 40, "0.333333333333333"])
letters = st.sampled_from(["k", "-k", "2x + 3", "1 - x/2", "3"])
pairs = st.tuples(numbers, numbers).map(lambda pair: "({}, {})".format(*pair))


@st.composite
def drafts(draw):
    def some(what, count):
        return draw(st.lists(what, min_size=count, max_size=count))

    height, width = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    cell = draw(st.sampled_from([numbers, letters, pairs]))
    cells = [some(cell, width) for _ in range(height)]
    return Draft.of(cells, some(names, height), some(names, width), some(names, 2))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.ending)
@given(drafts())
@example(Draft.of([["1"] * len(HOSTILE)] * len(HOSTILE), HOSTILE, HOSTILE, HOSTILE))
def test_a_saved_game_reads_back_the_same(kind, draft):
    form = draft.form
    if kind.takes_letters or not form.letters:
        found, notices = read_file(kind.write(form))
        assert found == form or (form.constant_sum == 0 and found == centred(form))
        assert all("was read as a strategy, but" in notice for notice in notices)


def test_a_spreadsheet_runs_no_name_and_finds_no_date():
    risky = ["=1+1", "+A", "-B", "@C"]
    form = Draft.of([["1/2", "1/3", "-3", "k"]] * 4, risky, risky, ["=X", "Y"]).form
    head, *rows = csv.reader(io.StringIO(as_csv(form).decode()))
    assert all(name.startswith("'") for name in [*head, *(row[0] for row in rows)])
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx(form))).active
    assert [(cell.value, cell.data_type) for cell in sheet[1][1:]] == [(name, "s") for name in risky]
    assert [cell.value for cell in sheet[2]] == ["=1+1", 0.5, "1/3", -3, "k"]


def workbook(*sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(name, xml):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, xml)
    return out.getvalue()


def ods(*rows, head=""):
    """Each row is the XML of its cells, or that and how often the row repeats."""
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'
        for cells, times in (row if isinstance(row, tuple) else (row, 1) for row in rows)
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    calc = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
    content = (
        f"{head}<office:document-content {spaces} {calc}><office:body><office:spreadsheet>"
        f'<table:table table:name="S">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    OpenDocumentSpreadsheet().write(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as parts, zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name in parts.namelist():
            archive.writestr(name, content if name == "content.xml" else parts.read(name))
    return out.getvalue()


def cell(value="", kind="float", times=1, inside=""):
    stored = f'office:value-type="{kind}" office:{"date-" * (kind == "date")}value="{value}"' * bool(value)
    return f'<table:table-cell {stored} table:number-columns-repeated="{times}">{inside}</table:table-cell>'


@pytest.fixture(params=[LARGE, 0], ids=["small", "large"])
def any_size(request, monkeypatch):
    """A large workbook is read by another engine."""
    monkeypatch.setattr("lessons.formats.workbook.LARGE", request.param)


def words(text):
    return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'


@pytest.mark.parametrize(("row", "column"), [(2, 700), (2000, 700), (1_048_576, 16384)])
def test_a_stray_cell_far_from_the_game_is_ignored(row, column, any_size):
    excel = workbook([[3, -2], [-1, 4]], change=lambda book: book.active.cell(row, column, "stray"))
    top, bottom = cell("3") + cell("-2"), cell("-1") + cell("4")
    below = (
        [bottom + cell(times=column - 3)] if row == 2 else [bottom, (cell(), row - 3), cell(times=column - 1)]
    )
    below[-1] += words("stray")
    for data in excel, ods(top, *below):
        draft, notices = read_draft(data)
        assert draft.cells == (("3", "-2"), ("-1", "4"))
        assert "“stray” was ignored" in notices[0]


def test_a_game_far_from_the_corner_keeps_its_shape_and_its_place(any_size):
    rows = [[]] * 900 + [[None] * 801 + ["L", "R"], [None] * 800 + ["Up", 3, -2]]
    head, row = (
        cell(times=801) + words("L") + words("R"),
        cell(times=800) + words("Up") + cell("3") + cell("-2"),
    )
    for data in workbook(rows), ods((cell(), 900), head, row):
        assert read_draft(data) == (Draft.of([["3", "-2"]], ["Up"], ["L", "R"]), [])
    block = Choices(block=Block(range(901, 902), range(3, 5)))
    for data in (
        workbook([[]] * 901 + [[None] * 3 + [3, -2]]),
        ods((cell(), 901), cell(times=3) + cell("3") + cell("-2")),
    ):
        assert open_source(data, block).accept()[0].cells == (("3", "-2"),)


def test_a_huge_merged_cell_is_not_filled_in():
    data = workbook([[1]], change=lambda book: book.active.merged_cells.add("B1:XFD99999"))
    assert read_draft(data)[0].cells == (("1",),)


def test_a_teachers_workbook():
    def dress(book):
        sheet = book.worksheets[1]
        sheet.merge_cells("C2:D2")
        sheet.merge_cells("A4:A5")
        for place, code in (("C4", "0%"), ("D4", "# ?/?"), ("C5", '[Red]"days" 0.0')):
            sheet[place].number_format = code
        sheet.row_dimensions[5].hidden = True

    game = [
        ["Penalties"],
        [None, None, "Keeper"],
        [None, None, "Left", "Right"],
        ["Striker", "Up", 0.25, 1 / 3],
        [None, "Down", 0.1 + 0.2, "-1/2"],
    ]
    draft, notices = read_draft(workbook([["Read me"]], game, [[1, 2]], change=dress))
    cells = [["0.25", "1/3"], ["0.3", "-1/2"]]
    assert draft == Draft.of(cells, ["Up", "Down"], ["Left", "Right"], ["Striker", "Keeper"])
    for notice, word in zip(notices, ["Only the sheet", "hidden rows", "as 1/3", "Penalties"], strict=True):
        assert word in notice


def test_an_ods_file_with_repeats_and_a_comment():
    comment = "<office:annotation><text:p>Check</text:p></office:annotation>"
    name = cell("x", "string", inside=f"{comment}<text:p>Go<text:s/>up</text:p>")
    data = ods(
        (cell(times=16384), 5), name + cell("0.5", "percentage", 2) + cell(times=16381), (cell(), 10**6)
    )
    form, notices = read_file(data)
    assert (form.payoffs, form.rows, notices) == (((Fraction(1, 2),) * 2,), ("Go up",), [])


def test_numbered_strategies_that_were_saved_with_a_point():
    draft, _ = read_draft(ods(cell() + cell("1.0") + cell("2.0"), cell("1.0") + cell("5.0") + cell("0.5")))
    assert draft == Draft.of([["5", "0.5"]], ["1"], ["1", "2"])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: workbook([[date(2026, 2, 1), 1], [date(2026, 4, 3), 2]]), "R1 against C1: .*date"),
        (lambda: workbook([[1, "=A1*2"], [3, 4]]), "R1 against C2: .*formula"),
        (lambda: workbook([[1, "#DIV/0!"], [3, 4]]), "R1 against C2: .*error"),
        (lambda: workbook([[1, None], [3, 4]]), "R1 against C2: .*empty"),
        (lambda: workbook([[1, True], [3, 4]]), "R1 against C2"),
        (lambda: workbook([[1, 2]], change=lambda book: book.active.cell(10**6, 16384, 5)), "empty"),
        (lambda: workbook([]), "No numbers"),
        (lambda: workbook([[1, "=A1"], [3, "=A2"]]), "R1 against C2: .*formula"),
        (lambda: ods(cell("1") + '<table:table-cell table:formula="of:=1+1"/>'), "C2: .*formula"),
        (lambda: ods(cell("1") + cell("0").replace(">", ' calcext:value-type="error">', 1)), "C2: .*error"),
        (lambda: ods(cell("1"), cell("2") + "<"), "damaged"),
        (lambda: workbook([[1, 2]])[:-40], "whole .xlsx"),
        (lambda: ods(cell("1") + cell("2026-02-01", "date")), "R1 against C2: .*date"),
        (lambda: ods(cell("1", times=10**9)), "500 × 500"),
        (lambda: ods((cell("1"), 10**9)), "500 × 500"),
        (lambda: zipped("content.xml", " " * 50_000_001), "50 MB"),
        (lambda: zipped("word/document.xml", "<a/>"), "Copy the table"),
    ],
)
def test_a_bad_workbook_is_refused_with_the_cause(make, cause, any_size):
    with pytest.raises(InputError, match=cause):
        read_file(make())


def test_an_xml_entity_is_never_expanded():
    with pytest.raises(InputError, match="damaged"):
        read_file(ods(cell("1"), head='<!DOCTYPE a [<!ENTITY b "c">]>'))


SAVED = as_xlsx(Draft.of([["1", "2"]]).form)


@given(st.integers(4, len(SAVED)), st.binary(min_size=1, max_size=3))
def test_a_damaged_workbook_is_refused_or_unchanged(at, patch):
    with suppress(InputError):
        assert read_draft(SAVED[:at] + patch + SAVED[at + len(patch) :])[0].cells == (("1", "2"),)


def opened(link):
    return seal.unsealed(dict(parse_qsl(urlsplit(link).query, keep_blank_values=True)))


@given(drafts())
def test_a_shared_link_reads_back_the_same(draft):
    link = seal.shared("http://school/app/", "solve", to_link(draft) | {"step": "2"})
    assert link.startswith("http://school/app/solve?seal=")
    assert from_link(opened(link)) == (draft, [])
    assert opened(f"{link}&fbclid=x")["step"] == "2"


def test_a_shared_link_notices_any_cut_or_change():
    link = seal.shared("http://school", "solve", {"m": "3,-20;-1/2,25", "rows": "Up,Down.", "step": "12"})
    start = link.index("=") + 1
    cuts = [link[:end] for end in range(start, len(link))]
    changes = [f"{link[:at]}8{link[at + 1 :]}" for at in range(start, len(link)) if link[at] != "8"]
    for damaged in cuts + changes:
        with pytest.raises(InputError, match="cut short or changed"):
            opened(damaged)


def test_the_seal_of_a_link_that_people_have_kept():
    kept = (
        "/mixed_strategies?seal=05980ea5&m=-2,0,6;6,2,-2&rows=Wide,Middle&columns=Out,Level,In&players=Ada,Bo"
    )
    assert opened(f"{kept}&step=2&board=ocr")["m"] == "-2,0,6;6,2,-2"
    assert opened("/solve?m=3,-2;-1/2,2") == {"m": "3,-2;-1/2,2"}


@pytest.mark.parametrize(
    ("host", "private"),
    [
        ("localhost:8501", True),
        ("127.0.0.2", True),
        ("[::1]:80", True),
        ("0.0.0.0", True),
        ("10.0.0.7", False),
    ],
)
def test_an_address_that_works_only_here(host, private):
    assert seal.is_private(f"http://{host}/solve") == private


def test_the_runs_of_a_qr_code_cover_its_dark_squares():
    link = "http://school/solve?m=3,-2;-1,2"
    size, runs = qr.runs(link)
    dark = {(x + k, y) for x, y, length in runs for k in range(length)}
    squares = segno.make_qr(link, error="L").matrix_iter(border=4)
    assert list(squares) == [tuple((x, y) in dark for x in range(size)) for y in range(size)]
    assert min(dark) == (4, 4)
