"""Guided lesson: a penalty kick. Habits are read, a coin is not, and a spinner draws the graph."""

from fractions import Fraction

from lessons.document.blocks import Margin, Marks, Text, equations, say, text
from lessons.document.maths import Maths, Symbol, combination, maths
from lessons.guided.dials import spinner
from lessons.guided.rounds import Moves, Rounds
from lessons.guided.scenario import Scenario, decimal
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import GraphLayers, Stage, Trial
from lessons.guided.tasks import Blank, FillBlanks, Reply, TapCrossing
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Answer
from solver.game import Cell, Game, Player
from solver.methods.graphical import Crossing, Line, equate, graph
from solver.methods.play_safe import play_safe

ROW, COLUMN = Player.ROW, Player.COLUMN
LEFT, RIGHT = 0, 1
DRAWING = "penalty"
KICKS = 10  # An entry is the goals scored in this many kicks.
with_waiting = Scenario(
    Game([[3, 9, 4], [8, 4, 5]], ("Left", "Right"), ("Left", "Right", "Wait"), ("Striker", "Keeper"))
)
penalty = Scenario(with_waiting.game.keeping((LEFT, RIGHT), (LEFT, RIGHT)))
game = penalty.game
safe = play_safe(game).row
coin = Trial(game, (Fraction(1, 2), Fraction(1, 2)))
two_lines, three_lines = graph(game, ROW), graph(with_waiting.game, ROW)
BEST = two_lines.best
EQUATING = equate(*two_lines.lines)
P, REST = maths("p"), maths("1 - p")
CHANCES = Marks(margins={ROW: Margin("Chance", {LEFT: P, RIGHT: REST})})


def _reads_a_favourite(moves: Moves) -> int:
    """Dive towards the side that has been used most. If that is a tie, towards the last kick."""
    seen = moves[:-1]
    return max(reversed(seen), key=seen.count, default=RIGHT)


def _reads_a_pattern(moves: Moves) -> int:
    """Expect the kick before last to come round again. Until there is one, look for a favourite."""
    return moves[-3] if len(moves) > 2 else _reads_a_favourite(moves)


def _kick(cell: Cell) -> Text:
    words = "She dived the same way. Only " if cell[0] == cell[1] else "She went the wrong way! "
    return penalty.say(words + "{entry} in {kicks} of those go in.", kicks=KICKS, **penalty.at(cell))


def _must_alternate(moves: Moves) -> Reply | None:
    if len(moves) < 2 or moves[-1] != moves[-2]:
        return None
    side, other = (penalty.name(ROW, k) for k in (moves[-1], 1 - moves[-1]))
    words = say("You have just shot {side}. To test this plan, shoot {other} next.", side=side, other=other)
    return Reply(words, penalty.line(ROW, 1 - moves[-1]))


def _keep_turning(trial: Trial) -> Reply:
    words = "So far you have reached $p = {p}$. Keep turning, all the way round."
    return Reply(say(words, p=decimal(trial.mix[LEFT])), penalty.line(ROW, LEFT))


def _not_the_peak(trial: Trial) -> Reply:
    (dive,) = trial.worst_columns
    words = "At $p = {p}$ she dives {dive}, and you score only {worst}. Try shooting {Left} {how} often."
    said = penalty.say(
        words,
        p=decimal(trial.mix[LEFT]),
        dive=penalty.name(COLUMN, dive),
        worst=decimal(trial.worst),
        how="more" if trial.mix[LEFT] < BEST.p else "less",
    )
    return Reply(said, penalty.line(COLUMN, dive))


def _weighted(line: Line) -> Maths:
    return maths("{}p + {}(1 - p)", line.first, line.second)


def _tidied(line: Line) -> Maths:
    return combination([(line.second, None), (line.slope, Symbol("p"))])


def _against(dive: int) -> Text:
    return say("She dives {dive}:", dive=penalty.name(COLUMN, dive))


def _wrong_line(given: Answer) -> Reply:
    line, mistake = two_lines.lines[RIGHT], None
    if given == (line.second, line.first):
        words, mistake = (
            "Those are the right numbers, swapped. $p$ is the chance of {Left}, so it goes with the top one.",
            Mistake.SWAPPED,
        )
    elif given in game.payoffs:
        words, mistake = (
            "You read along a row. Her dive fixes the **column**, so read down the {dive} column.",
            Mistake.LINES_ALONG_ROWS,
        )
    else:
        words = (
            "You used {first} and {second}. When she dives {dive}, only the two numbers in that column can "
            "happen."
        )
    said = penalty.say(words, dive=penalty.name(COLUMN, RIGHT), first=given[0], second=given[1])
    return Reply(said, penalty.line(COLUMN, RIGHT), mistake)


def _wrong_solution(given: Answer) -> Reply:
    p, value = given
    if p == BEST.p:
        words = "Your $p$ is right, but it does not give {value} goals. Put $p = {p}$ into {line}."
        said = say(words, value=decimal(value), p=decimal(p), line=_tidied(two_lines.lines[RIGHT]))
        return Reply(said, penalty.line(COLUMN, RIGHT))
    if not 0 <= p <= 1:
        words = "A probability can’t be {p}. Collect the terms to get ${times}p = {total}$, then divide."
    elif p == 1 - BEST.p:
        words = "{p} is how often to shoot {Right}. $p$ is the chance of {Left}: solve ${times}p = {total}$."
    else:
        words = (
            "At $p = {p}$ the two lines give {left} and {right}, which differ. "
            "Collect the terms to get ${times}p = {total}$."
        )
    left, right = (decimal(line.at(p)) for line in two_lines.lines)
    said = penalty.say(
        words, p=decimal(p), left=left, right=right, times=EQUATING.coefficient, total=EQUATING.constant
    )
    if p == 1 - BEST.p:
        return Reply(said, penalty.line(ROW, LEFT), Mistake.SWAPPED)
    return Reply(said, penalty.line(COLUMN, Trial(game, (p, 1 - p)).worst_columns[0]))


def _decoy(crossing: Crossing) -> Reply:
    reply = crossing.guarantee.replies[-1]
    if crossing.height == crossing.guarantee.height:
        words = (
            "That is on the lowest path, and gives {height}. "
            "But follow the {reply} line: the path climbs higher."
        )
        said = say(words, height=decimal(crossing.height), reply=with_waiting.name(COLUMN, reply))
        return Reply(said, with_waiting.line(COLUMN, reply), Mistake.WRONG_CROSSING)
    words = (
        "Two lines cross there at {height}, but the {reply} line is below them. "
        "She would choose it, and you would score only {real}."
    )
    said = say(
        words,
        height=decimal(crossing.height),
        reply=with_waiting.name(COLUMN, reply),
        real=decimal(crossing.guarantee.height),
    )
    return Reply(said, with_waiting.line(COLUMN, reply), Mistake.WRONG_CROSSING)


GUIDED = GuidedLesson(
    screens=(
        Screen(
            "habit",
            "Take a penalty",
            say(
                "The matrix shows how many goals you score in {kicks} kicks. "
                "The keeper dives as you shoot, and she remembers every kick.",
                kicks=KICKS,
            ),
            say("Pick a favourite side, and take five kicks."),
            Stage(game, DRAWING),
            Rounds(penalty, ROW, (LEFT,) * 5, _reads_a_favourite, _kick),
            hint=say("There is no wrong move here. Keep to one side, and watch what she does."),
            then=penalty.say(
                "She dives to the side that you have used most. Always shoot {Left} and you score just "
                "{left} in {kicks}. Always {Right}, just {right}. **A habit can be read.**",
                left=safe.worst[LEFT],
                right=safe.worst[RIGHT],
                kicks=KICKS,
            ),
        ),
        Screen(
            "alternate",
            "Keep changing sides",
            say("Here is a new plan: have no favourite at all. Shoot one way, then the other, and so on."),
            say("Take six kicks, changing sides every time."),
            Stage(game, DRAWING),
            Rounds(penalty, ROW, (LEFT, RIGHT) * 3, _reads_a_pattern, _kick, _must_alternate),
            hint=say("Start on either side, then swap after every kick."),
            then=say(
                "It worked at first, but then she saw the pattern and guessed every kick. "
                "If you know what you will do next, **she can work it out too**."
            ),
        ),
        Screen(
            "coin",
            "Let a coin decide",
            penalty.say(
                "What if even **you** don’t know where you will shoot? "
                "Heads means {Left}, and tails means {Right}."
            ),
            say("Toss the coin for six kicks."),
            Stage(game, DRAWING),
            Rounds(
                penalty, ROW, (LEFT, RIGHT, RIGHT, RIGHT, LEFT, LEFT), _reads_a_pattern, _kick, by_coin=True
            ),
            hint=say("Just tap the coin. It chooses for you."),
            then=say(
                "Now she can only guess. In the long run you score at least {worst} in {kicks}, and no "
                "habit gave more than {safe}. Choosing by chance is a **mixed strategy**.",
                worst=decimal(coin.worst),
                kicks=KICKS,
                safe=safe.level,
            ),
        ),
        Screen(
            "spinner",
            "Better than a coin?",
            penalty.say(
                "A spinner can give {Left} any chance, $p$. "
                "The dots show your average goals against each dive."
            ),
            say("Turn the spinner all the way round."),
            Stage(game, graph=GraphLayers(lines=False)),
            spinner(penalty, Fraction(1), _keep_turning),
            hint=say("Drag the spinner’s handle, or the slider under the graph, as far as it will go."),
            then=say(
                "Each dive gives a **straight line**. "
                "Its height is your **expected pay-off**: your average in the long run."
            ),
            after=Stage(game, graph=GraphLayers()),
        ),
        Screen(
            "peak",
            "Find your best mix",
            say(
                "In time she will learn your $p$ and choose her better dive. "
                "So you always get the **lower** line."
            ),
            say("Set the spinner to score as many as you can."),
            Stage(game, graph=GraphLayers()),
            spinner(penalty, BEST.p, _not_the_peak),
            hint=say("Watch the ringed dot, which is on the lower line. Where is it highest?"),
            then=say(
                "The peak is where the lines cross. At $p = {p}$ you score {value} in {kicks}, whichever "
                "way she dives. This is your **optimal mix**.",
                p=decimal(BEST.p),
                value=decimal(BEST.height),
                kicks=KICKS,
            ),
            after=Stage(game, graph=GraphLayers(envelope=True, peak=True)),
        ),
        Screen(
            "lines",
            "The lines as algebra",
            penalty.say(
                "You shoot {Left} with chance $p$, so {Right} has chance $1 - p$. "
                "For your average, multiply each pay-off by its chance and add."
            ),
            say("Complete the second line."),
            Stage(game, marks=CHANCES),
            FillBlanks(
                (
                    (_against(LEFT), text(_weighted(two_lines.lines[LEFT]))),
                    (
                        _against(RIGHT),
                        Blank("Number times p", two_lines.lines[RIGHT].first),
                        say("$p +$"),
                        Blank("Number times 1 − p", two_lines.lines[RIGHT].second),
                        say("$(1 - p)$"),
                    ),
                ),
                _wrong_line,
            ),
            hint=say("The first line uses the two numbers in the first column. Do the same with the second."),
            then=say(
                "Each line comes from reading **down a column**. "
                "Multiply out the brackets, and they become {left} and {right}.",
                left=_tidied(two_lines.lines[LEFT]),
                right=_tidied(two_lines.lines[RIGHT]),
            ),
        ),
        Screen(
            "solve",
            "The peak, exactly",
            say(
                "An exam has no spinner. But at the peak the two lines are equal, and that gives you an "
                "equation."
            ),
            say("Solve it for $p$, then find the goals."),
            Stage(
                game, marks=CHANCES, working=(equations(maths("{} = {}", *map(_tidied, two_lines.lines))),)
            ),
            FillBlanks(
                (
                    (say("$p =$"), Blank("p", BEST.p)),
                    (say("Goals"), Blank("Goals", BEST.height)),
                ),
                _wrong_solution,
            ),
            hint=say(
                "Move the $p$ terms to one side and the numbers to the other. "
                "Then put your $p$ into either line."
            ),
            then=penalty.say(
                "Shoot {Left} with probability {p} and {Right} with probability {rest}. "
                "The {value} goals that this guarantees are the **value** of the game.",
                p=BEST.p,
                rest=1 - BEST.p,
                value=BEST.height,
            ),
        ),
        Screen(
            "third-line",
            "She learns a new trick",
            with_waiting.say(
                "Now she can also {Wait} and react. That adds a third line. "
                "You still get the **lowest** line."
            ),
            say("Tap the crossing that is best for you now."),
            Stage(with_waiting.game, graph=GraphLayers()),
            TapCrossing(three_lines, _decoy),
            hint=say("Trace the lowest line from left to right. Where is that path highest?"),
            then=say(
                "The lowest path is the **lower envelope**, and its peak is at $p = {p}$. "
                "The highest crossing is a decoy, so always draw the graph first.",
                p=three_lines.best.p,
            ),
            after=Stage(with_waiting.game, graph=GraphLayers(envelope=True, peak=True)),
        ),
    ),
    summary=Summary(
        (
            say("With no saddle point, **mix**: choose by chance, so that you can’t be read."),
            say("Read down each column to get a line in $p$."),
            say("Draw the lines, and find the peak of the **lower envelope**."),
            say("Set the two lines through the peak equal, and solve for $p$."),
        ),
        Stage(with_waiting.game, graph=GraphLayers(envelope=True, peak=True)),
        title="The penalty kick",
        story=f"The striker shoots as the keeper moves. Each number is the goals scored in {KICKS} kicks.",
    ),
    topic="mixed-2x2",
)
