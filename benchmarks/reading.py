"""CPU time and peak memory of reading a game, and how they grow from 50 × 50 to 500 × 500."""

import csv
import io
import random
import time
import tracemalloc
from collections.abc import Callable
from fractions import Fraction
from functools import partial

import pandas as pd

from lessons.formats.read import Choices, open_source
from lessons.formats.write import KINDS
from solver import Game
from solver.table import PayoffTable

SMALL, LARGE = 50, 500
_TRIES = {SMALL: 9, LARGE: 3}


def files(size: int) -> dict[str, bytes]:
    source = random.Random(size)
    matrix = [[source.randint(-99, 99) for _ in range(size)] for _ in range(size)]
    decimals = (",".join(f"{source.uniform(-1, 1):.6f}" for _ in range(size)) for _ in range(size))
    return {kind.name: kind.write(PayoffTable.of(Game(matrix))) for kind in KINDS} | {
        "Spaces": "\n".join(" ".join(map(str, row)) for row in matrix).encode(),
        "Python": str(matrix).encode(),
        "CSV, all different decimals": "\n".join(decimals).encode(),
        "LibreOffice": as_ods(matrix),
    }


def as_ods(matrix: list[list[int]]) -> bytes:
    with pd.ExcelWriter(out := io.BytesIO(), engine="odf") as writer:
        pd.DataFrame(matrix).to_excel(writer, header=False, index=False)
    return out.getvalue()


def read_file(data: bytes) -> object:
    return open_source(data, Choices()).accept()


def plainly(data: bytes) -> list[list[Fraction]]:
    """The yardstick: the standard library on a CSV file that is known to be clean."""
    _, *rows = csv.reader(io.StringIO(data.decode()))
    return [[Fraction(cell) for cell in row[1:]] for row in rows]


def cost(job: Callable[[], object], tries: int) -> tuple[float, int]:
    """The least CPU time, and the peak of memory in bytes."""
    times = []
    for _ in range(tries):
        start = time.process_time()
        job()
        times.append(time.process_time() - start)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def main() -> None:
    small, large = files(SMALL), files(LARGE)
    yardstick, _ = cost(partial(plainly, large["CSV"]), _TRIES[LARGE])
    print(f"The yardstick, `csv` and `Fraction` on the {LARGE} × {LARGE} CSV file, took {yardstick:.2f} s.")
    print(f"The larger game has {(LARGE // SMALL) ** 2} times the cells.\n")
    print("| File | Time over the yardstick | Growth in time | Peak memory | Growth in memory |")
    print("|---|---|---|---|---|")
    for name in large:
        little_time, little_peak = cost(partial(read_file, small[name]), _TRIES[SMALL])
        seconds, peak = cost(partial(read_file, large[name]), _TRIES[LARGE])
        print(
            f"| {name} | {seconds / yardstick:.2f} | {seconds / little_time:.0f}× "
            f"| {peak / 1e6:.0f} MB | {peak / little_peak:.0f}× |"
        )


if __name__ == "__main__":
    main()
