"""The "Exam answer" tab. Solve takes a whole question, in `ask`; a lesson takes one of its own tasks."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from lessons.boards import BOARDS
from lessons.course.mixed_strategies.working import easier_player
from lessons.course.record import Lesson
from lessons.curriculum import LESSONS
from lessons.document.blocks import Step, Text, Working, text
from lessons.exam.answer import MAX_PARTS, all_tasks, exam_answer
from lessons.exam.details import DETAILS
from lessons.exam.records import ExamQuestion
from lessons.exam.sheet import Task
from lessons.render.text import PLAIN
from lessons.steps.table_scene import TableScene
from solver import InputError
from solver.game import Player
from solver.table import PayoffTable, centred

from .controls import Choice, Menu, Tick, Ticks
from .costs import offer_costs
from .place import is_presenting, steps_wanted
from .setup import Setup

_SIDE_BY_SIDE = 2  # More tasks than this make a menu.
_RARELY_GIVEN = ("shift", "deleting", "iterations")


def asked(settings: Mapping[str, str]) -> list[str]:
    """The tasks in the link's `ask`, in order, without repeats or any that does not exist."""
    return [slug for slug in dict.fromkeys(_typed_tasks(settings)) if slug in all_tasks()][:MAX_PARTS]


def asked_in_words(settings: Mapping[str, str], table: PayoffTable) -> list[Text]:
    """What each of those tasks asks for, with the players' names."""
    return [TableScene(table).scene.say(all_tasks()[slug].title) for slug in asked(settings)]


def exam_working(lesson: Lesson, setup: Setup) -> Working:
    table = setup.form.let(setup.chosen_values)
    asks = _tick_tasks(setup, table) if lesson.slug == "solve" else _choose_task(lesson, setup, table)
    tasks = [all_tasks()[slug] for slug in asks]
    if not table.letters and any(task.numbers is None for task in tasks):
        table = setup.form  # The question is about the letters, so a slider's value must not hide them.
    boards = {board.key: board.name for board in BOARDS.values()}
    setup.offer(Choice("Exam board", "board", boards, setup.board.key, default=""))
    given = _offer_details(setup, tasks, table)
    letter = setup.typed("Letter for the probability", "prob", "p", 170, extra=True)
    costs = offer_costs(lesson, setup)
    if not asks:
        return _message("Tick what your question asks, in the order of its parts.")
    values = {k: x for k, x in setup.chosen_values.items() if k in {*setup.form.letters} - {*table.letters}}
    try:
        answer = exam_answer(ExamQuestion(table, tuple(asks), setup.board, given, letter, costs, values))
    except InputError as error:
        setup.remark(text(str(error)))
        return _message("The answer will appear when that is put right.")
    # A full step can give away a later line, so a class that is stepping through gets no "Why?" yet.
    in_class = is_presenting(setup.settings) or setup.settings.get("result") == "last"
    return answer.working(explained=not in_class or steps_wanted(setup.settings) is None, by_line=True)


def _typed_tasks(settings: Mapping[str, str]) -> list[str]:
    return [slug.strip() for slug in settings.get("ask", "").lower().split(",") if slug.strip()]


def _message(words: str) -> Working:
    return Working((Step(Text(), (text(words),)),), (), title="Exam answer")


def _labels(tasks: Sequence[Task], table: PayoffTable) -> dict[str, str]:
    scene = TableScene(table).scene
    return {task.slug: PLAIN.text(scene.say(task.title)) for task in tasks}


def _tick_tasks(setup: Setup, table: PayoffTable) -> list[str]:
    asks, everything = asked(setup.settings), "tasks" in setup.settings
    if unknown := [slug for slug in _typed_tasks(setup.settings) if slug not in all_tasks()]:
        setup.remark(text(f"There is no task called “{unknown[0][:40]}”, so it is left out."))
    kinds = centred(table), centred(setup.form)

    def offered(task: Task) -> bool:
        return task.slug in asks or ((everything or task.common) and any(map(task.writer, kinds)))

    def tick(slug: str, label: str) -> Tick:
        part = f"({ascii_lowercase[asks.index(slug)]})" if slug in asks else ""
        after = [each for each in asks if each != slug] if part else [*asks, slug]
        return Tick(slug, label, part, ",".join(after))

    groups = {
        lesson.title: tuple(
            tick(*each) for each in _labels(list(filter(offered, lesson.exam)), table).items()
        )
        for lesson in LESSONS.values()
    }
    setup.offer(Ticks({title: ticks for title, ticks in groups.items() if ticks}, everything))
    return asks


def _choose_task(lesson: Lesson, setup: Setup, table: PayoffTable) -> list[str]:
    tasks = [task for task in lesson.exam if task.writer(centred(table))] or list(lesson.exam)
    common = [task for task in tasks if task.common] or tasks
    if len(common) == 1 and common[0].player:  # The other player's, if the lesson's working is for them.
        common = [t for t in tasks if t.player and t.player.value == setup.settings.get("player")] or common
    elif len(common) > 1 and not table.letters and setup.has_game:
        player = Player(
            setup.word("player", dict.fromkeys(("row", "column"), ""), easier_player(setup.game).value)
        )
        common = [task for task in common if task.player in (None, player)] or common
    labels = _labels(tasks, table)
    chosen = setup.word("task", labels, common[0].slug)
    if len(labels) > 1:
        kind = Choice if len(labels) <= _SIDE_BY_SIDE else Menu
        setup.offer(kind("The question asks you to", "task", labels, chosen, common[0].slug))
    return [chosen]


def _offer_details(setup: Setup, tasks: Sequence[Task], table: PayoffTable) -> dict[str, str]:
    """A box for each detail that the tasks read. Only what has a box reaches the question."""
    keys = {key for task in tasks for key in task.details}
    keys |= {"assume"} if table.letters else set()
    keys |= {"total"} & setup.settings.keys()
    if setup.form.letters:
        setup.typed("Give a letter a value", "let", f"{setup.form.letters[0]} = 2", 170)
    given = {}
    for key, (label, example) in DETAILS.items():
        if key == "player" and key in keys:
            names = {"either": "Not said"} | {
                p.value: name for p, name in zip(Player, table.players, strict=True)
            }
            given[key] = setup.choose("Which player?", key, names, extra=True).replace("either", "")
        elif key in keys:
            width = 200 if len(example) < 4 else 320
            given[key] = setup.typed(label, key, f"e.g. {example}", width, extra=key in _RARELY_GIVEN)
    return given
