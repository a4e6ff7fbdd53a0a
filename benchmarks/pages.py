"""Server CPU for one run of each lesson, as a multiple of a page with one text box and one formula."""

import logging
import random
from pathlib import Path
from statistics import median

from streamlit.testing.v1 import AppTest

from lessons.curriculum import LESSONS

from .solving import cpu

FLOOR = "import streamlit as st\nst.latex(st.text_input('x', '1'))"
RUNS = 25


def main() -> None:
    logging.disable(logging.WARNING)
    source = random.Random(0)
    large = ";".join(",".join(str(source.randint(-9, 9)) for _ in range(12)) for _ in range(12))
    floor = AppTest.from_string(FLOOR)
    print("| Lesson | 3 × 3 | 12 × 12 |\n|---|---|---|")
    for lesson in LESSONS.values():
        ratios = []
        for matrix in ("-3,-4,1;1,5,-1;-2,-3,4", large):
            app = AppTest.from_file(Path(__file__).parent.parent / "app.py", default_timeout=60)
            app.query_params["m"] = matrix
            app.switch_page(f"pages/{lesson.number}_{lesson.slug}.py")
            ratios.append(median(cpu(app.run) / cpu(floor.run) for _ in range(RUNS)))
        print(f"| {lesson.title} | {ratios[0]:.1f} | {ratios[1]:.1f} |")


if __name__ == "__main__":
    main()
