"""A mark book as a CSV or XLSX file."""

from functools import cache
from io import BytesIO

import pandas as pd

from lessons.formats.names import FORMULA_STARTS
from lessons.render.text import PLAIN

from .markbook import MarkBook, answer_text, mistake_words


def to_csv(book: MarkBook) -> bytes:
    """A name that a spreadsheet would run as a formula has an apostrophe in front."""
    marks = _marks(book)
    marks["Student"] = [f"'{name}" if name.startswith(FORMULA_STARTS) else name for name in marks["Student"]]
    return marks.to_csv(index=False).encode("utf-8-sig")


def to_xlsx(book: MarkBook) -> bytes:
    sheets = {
        "Marks": _marks(book),
        "Answers": _answers(book),
        "Mistakes": pd.DataFrame(book.mistakes, columns=["Mistake", "Students"]),
    }
    with pd.ExcelWriter(file := BytesIO(), engine="openpyxl") as writer:
        for name, table in sheets.items():
            table.to_excel(writer, sheet_name=name, index=False, freeze_panes=(1, 1))
            sheet = writer.sheets[name]
            sheet.column_dimensions["A"].width = 28
            for row in sheet.iter_rows():
                for cell in row:
                    if cell.data_type in (
                        "f",
                        "e",
                    ):  # openpyxl takes "=1+1" for a formula, "#N/A" for an error.
                        cell.data_type, cell.quotePrefix = "s", True
    return file.getvalue()


def _marks(book: MarkBook) -> pd.DataFrame:
    """First-attempt marks. A part that was not attempted is empty."""
    numbers = [f"Total /{book.out_of}", *(f"{c.label} {c.out_of}" for c in book.columns), "Hints"]
    rows = [
        [line.earned if line.started else None, *(each.earned for each in line.results), line.hints]
        for line in book.lines
    ]
    table = pd.DataFrame(rows, columns=numbers, dtype="Int64")
    table.insert(0, "Student", [line.student.name for line in book.lines])
    table["Late"] = ["late" if line.late else "" for line in book.lines]
    return table


def _answers(book: MarkBook) -> pd.DataFrame:
    """First attempts, each with any mistake that it showed."""

    @cache  # Many students give the same answer.
    def written(place: int, typed: tuple[str, ...], mistakes: tuple[str, ...]) -> str:
        given = PLAIN.text(answer_text(book.columns[place].part, typed))
        answer = "".join(c if c.isprintable() else " " for c in given)
        return " ".join([answer, *(f"[{words}]" for words in mistake_words(mistakes))])

    rows = [
        [line.student.name, *(written(k, each.typed, each.mistakes) for k, each in enumerate(line.results))]
        for line in book.lines
    ]
    return pd.DataFrame(rows, columns=["Student", *(column.label for column in book.columns)])
