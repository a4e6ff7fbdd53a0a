"""Guided lesson: a penalty kick. Habits are read, a coin is not, and a spinner draws the graph."""

from fractions import Fraction

from lessons.document.blocks import Marks, Role, Text, say
from lessons.guided.dials import spinner
from lessons.guided.rounds import Moves, Rounds
from lessons.guided.scenario import decimal
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import GraphLayers, Stage, Trial
from lessons.guided.tasks import Reply
from solver.game import Cell, Player
from solver.methods.graphical import graph
from solver.methods.play_safe import play_safe

from . import guided_algebra
from .penalty import KICKS, LEFT, RIGHT, penalty, with_waiting

ROW, COLUMN = Player.ROW, Player.COLUMN
DRAWING = "penalty"
game = penalty.game
safe = play_safe(game).row
coin = Trial(game, (Fraction(1, 2), Fraction(1, 2)))
(BETTER_DIVE,) = coin.worst_columns
TOSSES = (LEFT, RIGHT, RIGHT, RIGHT, LEFT, LEFT)  # For "Show me".
BEST = graph(game, ROW).best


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


def _tossed(cell: Cell) -> Text:
    return say("Heads." if cell[0] == LEFT else "Tails.") + _kick(cell)


def _luck(history: list[Cell]) -> Text:
    guessed = sum(kick == dive for kick, dive in history)
    return say("She guessed {guessed} of your six, by luck alone.", guessed=guessed) if guessed else Text()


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
    words = "At $p = {p}$ she picks {dive}, and you score only {worst}. Try shooting {Left} {how} often."
    said = penalty.say(
        words,
        p=decimal(trial.mix[LEFT]),
        dive=penalty.name(COLUMN, dive),
        worst=decimal(trial.worst),
        how="more" if trial.mix[LEFT] < BEST.p else "less",
    )
    return Reply(said, penalty.line(COLUMN, dive))


GUIDED = GuidedLesson(
    screens=(
        Screen(
            "habit",
            "Take a penalty",
            say(
                "You are the striker. The matrix shows how many kicks in {kicks} you would score. "
                "The keeper dives as you shoot, and she remembers every kick.",
                kicks=KICKS,
            ),
            say("Pick a favourite side, and take five kicks."),
            Stage(game, DRAWING),
            Rounds(penalty, ROW, (LEFT,) * 5, _reads_a_favourite, _kick),
            hint=say("There is no wrong move here. Keep to one side, and watch what she does."),
            then=penalty.say(
                "She dives to your favourite side. If that is {Left}, you score only {left} in {kicks}. "
                "If it is {Right}, you score {right}. **She can predict a habit.**",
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
                "After two kicks she saw the pattern, and then she guessed every one. "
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
            Rounds(penalty, ROW, TOSSES, _reads_a_pattern, _tossed, closing=_luck, by_coin=True),
            hint=say("Just tap the coin. It chooses for you."),
            then=say(
                "Nobody can predict a coin. Even against her better dive you average {worst}, halfway "
                "between {top} and {bottom}. That beats any habit. "
                "Choosing by chance is a **mixed strategy**.",
                top=game.payoffs[LEFT][BETTER_DIVE],
                bottom=game.payoffs[RIGHT][BETTER_DIVE],
                worst=decimal(coin.worst),
            ),
            after=Stage(
                game, DRAWING, Marks(dict.fromkeys(penalty.line(COLUMN, BETTER_DIVE), (Role.FOCUS,)))
            ),
        ),
        Screen(
            "spinner",
            "Better than a coin?",
            penalty.say(
                "Swap the coin for a spinner, so that you can choose $p$, your chance of shooting {Left}. "
                "The dots show your average score against each dive."
            ),
            say("Drag the yellow knob all the way round."),
            Stage(game, graph=GraphLayers(lines=False)),
            spinner(penalty, Fraction(1), _keep_turning),
            hint=say("The slider under the graph does the same. Drag it to the far end."),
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
                "In time she will learn your $p$, and pick the dive that lets in fewer goals. "
                "So you always get the **lower** line."
            ),
            say("Drag the knob to score as many as you can."),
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
        *guided_algebra.SCREENS,
    ),
    summary=Summary(
        (
            say("With no saddle point, **mix**: choose by chance, so that nobody can predict you."),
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
