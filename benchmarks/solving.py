"""CPU time of the exact `solve`, as a multiple of SciPy's inexact `linprog` on the same games."""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import numpy as np
from scipy.optimize import linprog

from solver import Game, solve

GAMES_OF_SIZE = {3: 200, 10: 100, 20: 30, 50: 9, 100: 5, 200: 3}


def by_linprog(matrix: list[list[int]]) -> None:
    size = len(matrix)
    linprog(-np.ones(size), A_ub=np.array(matrix) + 100, b_ub=np.ones(size))


def cpu(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def main() -> None:
    source = random.Random(0)
    print("| Size | `solve` over `linprog` |\n|---|---|")
    for size, count in GAMES_OF_SIZE.items():
        ratios = []
        for _ in range(count):
            matrix = [[source.randint(-99, 99) for _ in range(size)] for _ in range(size)]
            ratios.append(cpu(partial(solve, Game(matrix))) / cpu(partial(by_linprog, matrix)))
        print(f"| {size} | {median(ratios):.2f} |")


if __name__ == "__main__":
    main()
