"""Record what this checkout prints and stores: `python -m tests.releases.record COMMIT`.

Run it once, at a release. The files it writes are never edited afterwards.
"""

import base64
import json
import re
import sys
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from lessons.boards import BOARDS
from lessons.examples import GALLERY
from lessons.formats.write import KINDS
from lessons.links import seal
from lessons.links.game import to_link
from lessons.practice.attempt import Action, Attempt, Move
from lessons.practice.progress import Progress, identify
from lessons.practice.sets import QuestionSet
from lessons.practice.topics import LEVELS, TOPICS
from tests.releases.observe import asked, opened, printed, table_of
from tests.support.games import ROOT
from tests.support.student import model


def tables():
    for example in GALLERY.values():
        yield "\n".join("\t".join(row) for row in example.draft.cells)
    for line in (ROOT / "tests/data/games.jsonl").read_text(encoding="utf-8").splitlines():
        yield "\n".join(",".join(row) for row in json.loads(line)["matrix"])
    yield "\n".join(
        ",".join(str((7 * i * i + 3 * j * j * j + i * j) % 23) for j in range(14)) for i in range(13)
    )


def commands():
    boards = list(BOARDS)
    for k, table in enumerate(tables()):
        board = ["--board", boards[k % len(boards)]]
        yield ["solve", "--json", "-", *board], table
        if k % 3 == 0:
            options = [[], ["--reduce"], ["--player", "column"], ["--shift", "20"], []][k % 5]
            yield ["simplex", "--json", "-", *board, *options], table
    yield ["solve", "--json", "-", "--total", "10"], "3,6\n8,4"
    yield ["solve", "--json", "-", "--let", "k=2"], "3,k\n1,4"
    yield ["solve", "--json", "-"], "3,oops\n1,4"
    for k, topic in enumerate(TOPICS):
        for level in LEVELS:
            options = ["--topic", topic, "--level", str(level), "--board", boards[(k + level) % len(boards)]]
            yield ["worksheet", "--json", "--count", "4", "--seed", f"release {k}", *options], None
    yield ["worksheet", "--json"], None
    yield ["worksheet", "--json", "--count", "30", "--seed", "7"], None


def links():
    manual = "".join(page.read_text(encoding="utf-8") for page in sorted(ROOT.glob("docs/**/*.md")))
    yield from dict.fromkeys(re.findall(r"\]\(http://localhost:8501(/\w+\?\S+)\) \|", manual))
    yield from (f"/{example.lesson}?example={key}" for key, example in GALLERY.items())
    for example in list(GALLERY.values())[::5]:
        yield seal.shared("", example.lesson, to_link(example.draft) | {"board": "ocr"})
    yield "/solve?m=0,-1,1;1,0,-1;-1,1,0&rows=Rock,Paper\\, torn,Scissors&players=Ada,Bo&board=ocr"
    yield "/dominance?example=election-week&step=2"
    yield "/mixed_strategies?m=3,-2;-1/2,2&present=1&step=all"
    yield "/saddle_points?m=(3,3),(0,5);(5,0),(1,1)"
    yield "/mixed_strategies?m=3,k%2B1;-1,2&let=k:-3"


def sets():
    own = GALLERY["cup-final"].draft.form
    for chosen in (
        QuestionSet(),
        QuestionSet("a&b", ("lp", "dominance"), 2, 3).swap(0).swap(0).swap(2).add(own),
        QuestionSet("homework 4", (), None, 12).swap(5),
    ):
        for board in BOARDS.values():
            link = seal.shared("", "practice", chosen.link() | {"board": board.key})
            yield {"link": link, "questions": list(map(asked, chosen.questions(board)))}


def progress(board):
    """A student who met every topic, and got some parts right, some wrong and some with help."""
    stored, marks = Progress(), {}
    for k, topic in enumerate(TOPICS):
        stored.move_on(topic, [topic], LEVELS[k % len(LEVELS)], board, topic)
        question = stored.question(topic, board)
        attempt = Attempt.of(question)
        for place, part in enumerate(question.parts):
            if (k + place) % 4 == 0:
                attempt = attempt.after(Move(Action.HELP, place))
            if (k + place) % 3 == 0:
                attempt = attempt.after(Move(Action.CHECK, place, ("97",) * len(part.boxes)))
            attempt = attempt.after(Move(Action.CHECK, place, tuple(model(part))))
        stored.record(identify(question, board), attempt)
        marks[topic] = [attempt.earned, attempt.out_of]
    return {"board": board.key, "stored": stored.dump(), "marks": marks}


def downloads():
    from lessons.formats.draft import Draft

    awkward = Draft.of(
        [["1/3", "-0.25", "123456789012345678"], ["1e-9", "7/2", "0"]],
        ["=SUM(A1)", "Maximin"],
        ["Café, £5", "2", 'He said "no"'],
        ["A\\B", "数学"],
    )
    lettered = [each.draft for each in GALLERY.values() if not each.draft.plain]
    for draft in (awkward, GALLERY["cup-final"].draft, *lettered):
        for kind in KINDS:
            if kind.takes_letters or not draft.form.letters:
                data = base64.b64encode(kind.write(draft.form)).decode()
                yield {"name": f"game{kind.ending}", "base64": data, "table": table_of(draft.form)}


def main(commit):
    folder = Path(__file__).with_name(commit)
    folder.mkdir()
    records = {
        "commands": ({"arguments": a, "stdin": stdin, **printed(a, stdin)} for a, stdin in commands()),
        "links": (
            {"link": link, **opened(urlsplit(link).path[1:], dict(parse_qsl(urlsplit(link).query)))}
            for link in links()
        ),
        "sets": sets(),
        "progress": map(progress, BOARDS.values()),
        "downloads": downloads(),
    }
    for name, lines in records.items():
        written = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
        (folder / f"{name}.jsonl").write_text(written, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
