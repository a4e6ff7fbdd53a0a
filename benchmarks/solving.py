"""CPU time of the exact `solve`, against SciPy's inexact `linprog` and the exact `lrs` on the same games.

`--hard` times the kinds of game that floating point gets wrong.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from statistics import median

import click
import numpy as np
from scipy.optimize import linprog

from lessons.large.time_limit import SECONDS
from solver import Game, solve

from .games import KINDS, random_game

GAMES_OF_SIZE = {3: 200, 10: 100, 20: 40, 50: 15, 100: 7, 200: 5}
LRS_UP_TO = 100
HARD_SHAPES = ((500, 3), (20, 500), (50, 50), (100, 100), (200, 200), (500, 500))
SHIFT = 100  # Makes every entry positive, so that the programme is: maximise the sum of y with Ay <= 1.


def cpu(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def by_linprog(game: Game, value: Fraction) -> float:
    """Seconds of CPU. The arrays are made before the clock starts."""
    matrix, ones = np.array(game.payoffs, dtype=float) + SHIFT, np.ones(len(game.rows))
    start = time.process_time()
    found = linprog(-ones, A_ub=matrix, b_ub=ones)
    spent = time.process_time() - start
    assert found.fun is not None
    assert abs(-1 / found.fun - SHIFT - value) < 1e-6
    return spent


def by_lrs(game: Game, value: Fraction) -> float:
    """Seconds of CPU for the whole `lrs` process, solving the programme and no more."""
    size = len(game.rows)
    lines = [[1, *(-entry - SHIFT for entry in row)] for row in game.payoffs]
    lines += [[0, *(int(j == k) for j in range(size))] for k in range(size)]
    body = "\n".join(" ".join(map(str, line)) for line in lines)
    problem = f"game\nH-representation\nbegin\n{2 * size} {size + 1} integer\n{body}\nend\n"
    problem += f"maximize 0{' 1' * size}\nlponly\n"
    with subprocess.Popen(
        ["lrs"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as lrs:
        assert lrs.stdin and lrs.stdout  # noqa: PT018
        lrs.stdin.write(problem)
        lrs.stdin.close()
        answer = lrs.stdout.read()
        usage = os.wait4(lrs.pid, 0)[2]
    assert Fraction(answer.split("*Obj=")[-1].split()[0]) == 1 / (value + SHIFT)
    return usage.ru_utime + usage.ru_stime


def against_peers() -> None:
    if not (has_lrs := shutil.which("lrs")):
        print("lrs is not installed. Debian has it in lrslib.", file=sys.stderr)
    print("| Size | `solve`, ms | Of `linprog` | Of `lrs` |\n|---|---|---|---|")
    for size, count in GAMES_OF_SIZE.items():
        own, of_linprog, of_lrs = [], [], []
        for seed in range(count):
            game = random_game("ordinary", size, size, seed)
            start = time.process_time()
            value = solve(game).value
            own.append(time.process_time() - start)
            of_linprog.append(own[-1] / by_linprog(game, value))
            if has_lrs and size <= LRS_UP_TO:
                of_lrs.append(own[-1] / by_lrs(game, value))
        last = f"{median(of_lrs):.3f}" if of_lrs else ""
        print(f"| {size} | {1000 * median(own):.2f} | {median(of_linprog):.2f} | {last} |", flush=True)


def hard_games() -> None:
    """Seconds of CPU, as far as the time that the app allows."""

    def give_up(*_: object) -> None:
        raise TimeoutError

    def seconds(game: Game) -> str:
        signal.setitimer(signal.ITIMER_PROF, SECONDS)
        try:
            return f"{cpu(partial(solve, game)):.2f}"
        except TimeoutError:
            return f"over {SECONDS:.0f}"
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)

    signal.signal(signal.SIGPROF, give_up)
    print("| Game |", " | ".join(f"{height} × {width}" for height, width in HARD_SHAPES), "|")
    print("|---" * (1 + len(HARD_SHAPES)) + "|")
    for kind in KINDS:
        times = (seconds(random_game(kind, *shape)) for shape in HARD_SHAPES)
        print(f"| {kind} | {' | '.join(times)} |", flush=True)


@click.command(help=__doc__)
@click.option("--hard", is_flag=True)
def main(hard: bool) -> None:
    solve(random_game("ordinary", 20, 20))  # So that no figure includes importing the libraries.
    (hard_games if hard else against_peers)()


if __name__ == "__main__":
    main()
