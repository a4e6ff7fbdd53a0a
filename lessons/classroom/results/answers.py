"""A class's answers to one part or one vote, without names, ready to project."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.boards import Board
from lessons.classroom.activities.questions import GUIDED_TOPIC, PartResult
from lessons.classroom.activities.votes import Vote
from lessons.course.mixed_strategies.graph_notation import GraphNotation
from lessons.document.blocks import Text, counted, listed, say, text
from lessons.document.drawing import Dot, Drawing, Ink, Label, Mark, Shape
from lessons.guided.dials import Dial
from lessons.guided.scenario import decimal
from lessons.guided.screen import Screen
from lessons.guided.tasks import Blank, FillBlanks
from lessons.practice.asked_game import AskedGame
from lessons.practice.marking import Outcome, mark
from lessons.practice.question import Answer, Part, Question
from lessons.render.charts import drawing
from lessons.steps.scene import Scene
from solver import Game
from solver.game import Player
from solver.methods.graphical import graph, guarantee

from .markbook import answer_text, count_mistakes

# More would not fit a projector.
_MOST_RIGHT, _MOST_WRONG, _MOST_VOTES = 2, 4, 5  # Lines.
_MOST_BOXES = 12  # In an answer that is written out.


@dataclass(frozen=True)
class Share:
    answer: Text
    count: int
    right: bool | None = None  # None if it is not marked, as in a vote.


@dataclass(frozen=True)
class Summary:
    shares: tuple[Share, ...]
    mistakes: tuple[tuple[str | Text, int], ...] = ()
    picture: Drawing | None = None


def brief_answer(part: Part, typed: Sequence[str]) -> Text:
    """The model answer is on screen too, and labels the boxes in the same order."""
    return answer_text(part, typed, most_labelled=2)


def summarise_part(
    question: Question,
    place: int,
    results: Sequence[PartResult],
    board: Board,
    write: Callable[[Part, Sequence[str]], Text] = brief_answer,
) -> Summary:
    """The commonest first attempts. The right ones come first, however few gave them."""
    part, given = question.parts[place], [each for each in results if each.typed]
    if part.points:  # Students' own sentences are not for projecting unread.
        return Summary(())
    verdicts = {typed: mark(part, typed) for typed in {each.typed for each in given}}
    written = {typed: write(part, typed) for typed in verdicts}
    answers = [(written[each.typed], verdicts[each.typed].outcome is Outcome.RIGHT) for each in given]
    if len(part.boxes) > _MOST_BOXES:
        answers = [(text("Every entry right" if right else "An entry wrong"), right) for _, right in answers]
    shares = [*_commonest(answers, right=True), *_commonest(answers, right=False)]
    mixes = [verdicts[each.typed].answer for each in given if verdicts[each.typed].answer]
    mistakes = count_mistakes(each.mistakes for each in given)
    return Summary(tuple(shares), tuple(mistakes), _mixes_on_graph(question, part, mixes, board))


def _commonest(answers: Sequence[tuple[Text, bool]], *, right: bool) -> list[Share]:
    """Of the right answers or of the wrong ones, with the rest on one line."""
    counts = Counter(answer for answer, marked in answers if marked is right).most_common()
    most = _MOST_RIGHT if right else _MOST_WRONG
    if len(counts) > most:
        others = text("Other right answers" if right else "Other answers")
        counts[most - 1 :] = [(others, sum(count for _, count in counts[most - 1 :]))]
    return [Share(answer, count, right) for answer, count in counts]


def summarise_screen(
    screen: Screen, question: Question, results: Sequence[PartResult], board: Board
) -> Summary:
    """In place of named mistakes, this gives the screen's reply to the commonest wrong answer."""

    def write(part: Part, typed: Sequence[str]) -> Text:
        answer = mark(part, tuple(typed)).answer
        if isinstance(screen.task, Dial):  # In decimals, as its sliders show them.
            lines = [text(decimal(x)) for x in answer]
        else:
            lines = lines_filled(screen, answer)
        return text(*[x for line in lines for x in (";  ", line)][1:]) if lines else brief_answer(part, typed)

    summary = summarise_part(question, 0, results, board, write)
    verdicts = (mark(screen.part, each.typed) for each in results)
    wrong = Counter(verdict.answer for verdict in verdicts if verdict.outcome is Outcome.WRONG)
    replies = ((screen.task.reply(answer).words, n) for answer, n in wrong.most_common(1))
    return replace(summary, mistakes=tuple(replies))


def lines_filled(screen: Screen, answer: Answer) -> list[Text]:
    """The screen's lines that have gaps, if it has any, with `answer` in the gaps."""
    if not isinstance(task := screen.task, FillBlanks) or len(answer) != len(task.blanks):
        return []
    numbers = (text(" (", x, ") ") if x < 0 else text(" ", x, " ") for x in answer)
    return [
        text(*(next(numbers) if isinstance(piece, Blank) else piece for piece in line))
        for line in task.lines
        if any(isinstance(piece, Blank) for piece in line)
    ]


def summarise_vote(vote: Vote, choices: Sequence[int], game: Game | None, board: Board) -> Summary:
    counts = Counter(choices)
    if vote.mixer is None or game is None:
        return Summary(tuple(Share(option, counts[k]) for k, option in enumerate(vote.options)))
    shares = (Share(say("$p$ = {p}", p=vote.options[k]), n) for k, n in counts.most_common(_MOST_VOTES))
    picture = on_graph(Scene.of(game), vote.mixer, [vote.probability(k) for k in choices], board)
    return Summary(tuple(shares), picture=picture)


def on_graph(scene: Scene, player: Player, chosen: Sequence[Fraction], board: Board) -> Drawing:
    """The graph of a player with two strategies, and a dot for each p at the height that it guarantees."""
    notation, counts = GraphNotation(scene, graph(scene.game, player), board), Counter(chosen)
    points = tuple((p, notation.sign * guarantee(notation.graph.lines, p).height) for p in counts)
    # The graph draws a plot's decoys as open dots, in order. Each becomes a dot that shows its count.
    drawn, sizes = drawing(replace(notation.plot, decoys=points)), iter(counts.values())
    shapes: list[Shape] = []
    for shape in drawn.shapes:
        if isinstance(shape, Dot) and shape.mark is Mark.OPEN:
            size = next(sizes)
            shapes.append(Dot(shape.spot, Ink.ACCENT, Mark.OPEN, 10 + min(size, 16) / 2))
            shapes.append(Label(shape.spot, text(size)))
        else:
            shapes.append(shape)
    spoken = [say("{n} at {p}", n=counted(n, "student"), p=p) for p, n in sorted(counts.items())]
    description = drawn.description + (
        say("The dots show {dots}.", dots=listed(spoken)) if spoken else Text()
    )
    return replace(drawn, shapes=tuple(shapes), description=description)


def _mixes_on_graph(
    question: Question, part: Part, mixes: Sequence[Sequence[Fraction]], board: Board
) -> Drawing | None:
    """For a part that asks for the mix of a player who has a graph."""
    if question.topic == GUIDED_TOPIC and question.game and _asks_for_p(part, question.game):
        return on_graph(Scene.of(question.game), Player.ROW, [p for (p,) in mixes if 0 <= p <= 1], board)
    player = next((each for each in Player if part.key == f"mix-{each.value}"), None)
    if player is None or question.game is None:
        return None
    case = AskedGame(question.game, board)
    if (sketch := case.sketches.get(player)) is None:
        return None
    first, second = sketch.pair
    chosen = [Fraction(mix[first]) for mix in mixes if mix[first] + mix[second] == 1 and min(mix) >= 0]
    return on_graph(case.scene.only(player, sketch.pair), player, chosen, board)


def _asks_for_p(part: Part, game: Game) -> bool:
    """Whether a guided screen's answer is the row player's best p."""
    return len(game.rows) == 2 and part.scheme.answer == (graph(game, Player.ROW).low.p,)
