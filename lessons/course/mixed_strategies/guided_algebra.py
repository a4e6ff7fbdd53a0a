"""The last screens of the guided lesson: the lines as algebra, a third line, and its peak found exactly."""

from lessons.document.blocks import Equation, Margin, Marks, Text, equations, say, text
from lessons.document.maths import Maths, Symbol, chain, combination, maths
from lessons.guided.scenario import decimal
from lessons.guided.screen import Screen
from lessons.guided.stage import GraphLayers, Stage
from lessons.guided.tasks import Blank, FillBlanks, Reply, TapCrossing
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from lessons.steps.scene import in_decimals
from solver.game import Player
from solver.methods.graphical import Crossing, Line, equate, graph

from .penalty import LEFT, RIGHT, penalty, with_waiting

ROW, COLUMN = Player.ROW, Player.COLUMN
CHANCES = Marks(margins={ROW: Margin("Chance", {LEFT: maths("p"), RIGHT: maths("1 - p")})})
three_lines = graph(with_waiting.game, ROW)
ASKED, GIVEN, WAITING = three_lines.lines  # The learner writes the first, with the second as a model.
FIRST_PEAK = equate(ASKED, GIVEN)
BEST = three_lines.best
LAST_PEAK = equate(*(three_lines.lines[j] for j in three_lines.used))


def _tidied(line: Line) -> Maths:
    return combination([(line.second, None), (line.slope, Symbol("p"))])


def _against(choice: int) -> Text:
    return say("{choice}:", choice=with_waiting.name(COLUMN, choice))


def _wrong_line(given: Answer) -> Reply:
    pair, mistake = given[:2], None
    if given == (ASKED.first, ASKED.second, ASKED.second, -ASKED.slope):
        words = "Only a sign is wrong. In {opened}, you take away more $p$ than you add."
    elif pair == (ASKED.first, ASKED.second):
        words = (
            "Your first line is right. Multiplying out the bracket gives {opened}. Now collect the $p$ terms."
        )
    elif pair == (ASKED.second, ASKED.first):
        words = (
            "Those are the right numbers, swapped. $p$ is the chance of {Left}, so it goes with the top one."
        )
        mistake = Mistake.SWAPPED
    elif pair in penalty.game.payoffs:
        words = "You read along a row. Her dive fixes the **column**, so read down the {dive} column."
        mistake = Mistake.LINES_ALONG_ROWS
    else:
        words = (
            "You used {first} and {second}. Against {dive}, only the two numbers in that column can happen."
        )
    opened = maths("{top}p + {bottom} - {bottom}p", top=ASKED.first, bottom=ASKED.second)
    said = penalty.say(words, dive=penalty.name(COLUMN, LEFT), first=pair[0], second=pair[1], opened=opened)
    return Reply(said, penalty.line(COLUMN, LEFT), mistake)


def _decoy(crossing: Crossing) -> Reply:
    reply, real = crossing.guarantee.replies[-1], crossing.guarantee.height
    if crossing.height == real:
        words = (
            "You would be sure of {height} there, as no line is lower. "
            "But follow the {reply} line, and you can be sure of more."
        )
    else:
        words = (
            "Two lines cross there at {height}, but the {reply} line is below them. "
            "She would choose it, and you would score only {real}."
        )
    name = with_waiting.name(COLUMN, reply)
    said = say(words, height=decimal(crossing.height), reply=name, real=decimal(real))
    return Reply(said, with_waiting.line(COLUMN, reply), Mistake.WRONG_CROSSING)


def _wrong_solution(given: Answer) -> Reply:
    p, value = given
    if p == BEST.p:
        words = "Your $p$ is right, but it does not give {value}. Put $p = {p}$ into {line}."
    elif not 0 <= p <= 1:
        words = "A probability can’t be {p}. Collect the terms to get {collected}, then divide."
    elif p == 1 - BEST.p:
        words = "{p} is how often to shoot {Right}. $p$ is the chance of {Left}, so solve {collected}."
    else:
        words = (
            "At $p = {p}$ the two lines give {left} and {right}, which differ. "
            "Collect the terms to get {collected}."
        )
    said = penalty.say(
        words,
        p=decimal(p),
        value=decimal(value),
        line=_tidied(WAITING),
        left=decimal(LAST_PEAK.left.at(p)),
        right=decimal(LAST_PEAK.right.at(p)),
        collected=maths("{}p = {}", LAST_PEAK.coefficient, LAST_PEAK.constant),
    )
    look = tuple(cell for j in three_lines.used for cell in with_waiting.line(COLUMN, j))
    return Reply(said, look, Mistake.SWAPPED if p == 1 - BEST.p else None)


SCREENS = (
    Screen(
        "lines",
        "The lines as algebra",
        penalty.say(
            "You shoot {Left} with chance $p$, so {Right} has chance $1 - p$. "
            "To find your average, multiply each pay-off by its chance and add. One dive is done for you."
        ),
        say("Fill in the other one."),
        Stage(penalty.game, marks=CHANCES),
        FillBlanks(
            (
                (
                    _against(RIGHT),
                    text(chain(maths("{}p + {}(1 - p)", GIVEN.first, GIVEN.second), _tidied(GIVEN))),
                ),
                (
                    _against(LEFT),
                    Blank("Number times p", ASKED.first),
                    say("$p +$"),
                    Blank("Number times 1 − p", ASKED.second),
                    say("$(1 - p)$"),
                ),
                (
                    text("which simplifies to"),
                    Blank("Number without p", ASKED.second),
                    text("+"),
                    Blank("Number of p", ASKED.slope),
                    say("$p$"),
                ),
            ),
            _wrong_line,
        ),
        hint=say(
            "Read down the first column. Then multiply out the bracket. One of your numbers will be negative."
        ),
        then=say(
            "Each line comes from reading **down a column**. Where they cross, {equal}. "
            "So ${times}p = {total}$, and $p = {p}$, as the spinner showed.",
            equal=maths("{} = {}", _tidied(ASKED), _tidied(GIVEN)),
            times=FIRST_PEAK.coefficient,
            total=FIRST_PEAK.constant,
            p=decimal(FIRST_PEAK.constant / FIRST_PEAK.coefficient),
        ),
    ),
    Screen(
        "third-line",
        "She learns a new trick",
        with_waiting.say(
            "Now she can also {Wait}. That gives a third line, from {start} if you always shoot {Right} "
            "to {end} if you always shoot {Left}. She still picks the **lowest** line.",
            start=WAITING.second,
            end=WAITING.first,
        ),
        say("Tap the crossing that is best for you now."),
        Stage(with_waiting.game, graph=GraphLayers()),
        TapCrossing(three_lines, _decoy),
        hint=say("Trace the lowest line from left to right. Where is that path highest?"),
        then=say(
            "The lowest path is the **lower envelope**, and you want its peak. "
            "The highest crossing was a decoy, so always draw the graph."
        ),
        after=Stage(with_waiting.game, graph=GraphLayers(envelope=True, peak=True)),
    ),
    Screen(
        "solve",
        "The peak, exactly",
        say("You won’t have a spinner in an exam. These two lines cross at the peak, so set them equal."),
        say("Find $p$ and your average, as fractions."),
        Stage(
            with_waiting.game,
            marks=CHANCES,
            working=(
                equations(*(Equation(_tidied(three_lines.lines[j]), _against(j)) for j in three_lines.used)),
            ),
        ),
        FillBlanks(
            ((say("$p =$"), Blank("p", BEST.p)), (say("Average"), Blank("Average", BEST.height))),
            _wrong_solution,
        ),
        hint=say(
            "Solve {equal}. Then put your $p$ into either line.",
            equal=maths("{} = {}", _tidied(LAST_PEAK.left), _tidied(LAST_PEAK.right)),
        ),
        then=penalty.say(
            "Shoot {Left} with probability {p} and {Right} with probability {rest}. "
            "You then average {value}, or {roughly}. That is the **value** of the game.",
            p=BEST.p,
            rest=1 - BEST.p,
            value=BEST.height,
            roughly=in_decimals(BEST.height),
        ),
        after=Stage(with_waiting.game, graph=GraphLayers(envelope=True, peak=True)),
    ),
)
