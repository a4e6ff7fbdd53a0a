"""Guided lesson: an opponent who is told your choice punishes it, so choose the best worst case."""

from lessons.document.blocks import Text, listed, say
from lessons.guided.rounds import Moves, Rounds
from lessons.guided.scenario import Scenario
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage
from lessons.guided.tasks import Choose, Reply, TapCells, TapLines
from lessons.guided.worst_cases import levels_task, safety_marks
from lessons.practice.mistakes import Mistake
from solver.game import Cell, Player
from solver.methods.play_safe import play_safe

ROW, COLUMN = Player.ROW, Player.COLUMN
DRAWING = "quiz-captains"
quiz = Scenario.of_example(DRAWING)
game = quiz.game
safe = play_safe(game)
SAFE_ROW = safe.row.choices[0]


def _worst_cell(player: Player, index: int) -> Cell:
    return player.cell(index, safe.of(player).worst_at[index][0])


def _best_cell(player: Player, index: int) -> Cell:
    return max(quiz.line(player, index), key=lambda cell: player.sign * quiz.entry(cell))


def _against_a_spy(player: Player, key: str, title: str, *, words: str, ask: str, then: str) -> Screen:
    def punish(moves: Moves) -> int:
        return safe.of(player).worst_at[moves[-1]][0]

    def comment(cell: Cell) -> Text:
        heard = (
            "{Owen} heard {row} and chose {column}"
            if player is ROW
            else "{Mina} heard {column} and chose {row}"
        )
        return quiz.say(heard + ". You lose {size}.", **quiz.at(cell))

    def closing(history: list[Cell]) -> Text:
        played_safe = any(quiz.entry(cell) == safe.of(player).level for cell in history)
        return Text() if played_safe else say("Another topic would have lost you less.")

    rounds = Rounds(quiz, player, (1, 0, 2), punish, comment, closing=closing)
    hint = say("Try a different topic each time, and watch what {who} picks.", who=quiz.who(player.opponent))
    return Screen(key, title, quiz.say(words), say(ask), Stage(game, DRAWING), rounds, hint, quiz.say(then))


def _worst_cases(player: Player, key: str, title: str, *, words: str, hint: str, then: str) -> Screen:
    def wrong(cell: Cell) -> Reply:
        index = cell[player is COLUMN]
        best = cell == _best_cell(player, index)
        reply = "In {name}, {entry} is " + (
            "{who}’s **best** result. " if best else "not {who}’s worst result. "
        )
        if player is ROW and not quiz.entry(cell):
            reply += "It is a draw. Is there a round that she **loses**?"
        elif player is ROW:
            reply += "These numbers are what she wins, so her worst is the smallest."
        else:
            reply += "He pays these numbers, so his worst is the largest."
        said = say(reply, name=quiz.name(player, index), entry=quiz.entry(cell), who=quiz.who(player))
        return Reply(said, quiz.line(player, index), Mistake.BEST_CASES if best else None)

    count = len(game.strategies(player))
    return Screen(
        key,
        title,
        quiz.say(words),
        say("In each {line}, tap the worst result for {who}.", line=player.value, who=quiz.who(player)),
        Stage(game, DRAWING),
        TapCells(quiz, tuple(_worst_cell(player, k) for k in range(count)), wrong, one_in=player),
        hint=quiz.say(hint),
        then=say(then),
        after=Stage(game, DRAWING, safety_marks(game, player)),
    )


def _risky_row(index: int) -> Reply:
    best, worst = _best_cell(ROW, index), _worst_cell(ROW, index)
    words = (
        "{row} could win {best}, but {Owen} would answer {column}, and you would lose {size}. "
        "Another row risks less."
    )
    return Reply(quiz.say(words, best=quiz.entry(best), **quiz.at(worst)), (worst,), Mistake.BEST_CASES)


def _tied_row(index: int) -> Reply:
    words = "That row is safe, but it is not the only one. Another row has a worst case of {level} too."
    cells = tuple(_worst_cell(ROW, k) for k in safe.row.choices)
    return Reply(say(words, level=safe.row.level), cells, Mistake.TIE_MISSED)


def _risky_column(index: int) -> Reply:
    worst = _worst_cell(COLUMN, index)
    words = (
        "With {column}, {Mina} could win {entry} from him. "
        "He **pays** these numbers, so find a column that risks less."
    )
    return Reply(quiz.say(words, **quiz.at(worst)), (worst,))


GUIDED = GuidedLesson(
    screens=(
        _against_a_spy(
            ROW,
            "spy",
            "There is a spy on your team",
            words="You are {Mina}, a quiz captain. You and {Owen} each pick a topic, and the matrix shows "
            "the points that you win. But a spy tells him your choice.",
            ask="Play three rounds. Can you win one?",
            then="It can’t be done. Whichever row you choose, {Owen} picks the column that hurts you most. "
            "That result is the row’s **worst case**.",
        ),
        _worst_cases(
            ROW,
            "row-minima",
            "Expect the worst",
            words="You don’t have to play to know what {Owen} will do. You can read it from the matrix.",
            hint="Go along each row and find its smallest number. A negative is smaller than zero.",
            then="The worst case in a row is its smallest number, the **row minimum**. "
            "The plural is minima, and we write them beside the rows.",
        ),
        Screen(
            "maximin",
            "The best of the worst",
            quiz.say("The spy is still there, so you will get the worst case of whichever row you choose."),
            say("Tap every row that keeps your loss as small as possible."),
            Stage(game, DRAWING, safety_marks(game, ROW)),
            TapLines(quiz, ROW, safe.row.choices, _risky_row, missed=_tied_row),
            hint=say("Look only at the row minima. Which is the largest? There may be a tie."),
            then=say(
                "{rows} are both **play-safe strategies**. Their worst case, {level}, is the largest row "
                "minimum. That is the max of the mins: the **maximin**.",
                rows=listed(quiz.name(ROW, k) for k in safe.row.choices),
                level=safe.row.level,
            ),
            after=Stage(game, DRAWING, safety_marks(game, ROW, chosen=True)),
        ),
        Screen(
            "promise",
            "The spy goes home",
            quiz.say(
                "You play safe with {row}. This time {Owen} has to guess, so he might pick any column.",
                row=quiz.name(ROW, SAFE_ROW),
            ),
            say("What can you be sure to get?"),
            Stage(game, faded=tuple(cell for cell in quiz.cells if cell[0] != SAFE_ROW)),
            Choose(
                {
                    say("{level} or better", level=safe.row.level): None,
                    say("Exactly {level}", level=safe.row.level): Reply(
                        quiz.say(
                            "Only if he guesses well. If he picks {column}, you get {entry}.",
                            **quiz.at(_best_cell(ROW, SAFE_ROW)),
                        ),
                        (_best_cell(ROW, SAFE_ROW),),
                    ),
                    say("{entry} or better", **quiz.at(_best_cell(ROW, SAFE_ROW))): Reply(
                        quiz.say(
                            "That is the most you could get. If he picks {column}, you get only {entry}.",
                            **quiz.at(_worst_cell(ROW, SAFE_ROW)),
                        ),
                        (_worst_cell(ROW, SAFE_ROW),),
                        Mistake.BEST_CASES,
                    ),
                }
            ),
            hint=say("Look along the row. What is the least you could get? Could you get more?"),
            then=quiz.say(
                "Playing safe gives you a **guarantee**. "
                "You may be lucky and get more, but nothing that {Owen} does can push you below {level}.",
                level=safe.row.level,
            ),
        ),
        _against_a_spy(
            COLUMN,
            "swap-sides",
            "Swap sides",
            words="Now you are {Owen}, and the spy works for {Mina}. You pick a column. "
            "The numbers are still what **she** wins, so you want them small.",
            ask="Play three rounds. Lose as little as you can.",
            then="{Mina} always picks the **largest** number in your column. "
            "For the column player, a large number is bad news.",
        ),
        _worst_cases(
            COLUMN,
            "column-maxima",
            "Owen’s worst cases",
            words="{Owen} can expect the worst too. He chooses a column, so he looks down each one.",
            hint="The worst result for {Owen} is the one where {Mina} wins most.",
            then="The worst case in a column is its largest number, the **column maximum**. "
            "The plural is maxima, and we write them under the columns.",
        ),
        Screen(
            "minimax",
            "Owen plays safe",
            quiz.say("Under each column is the most that {Owen} could lose by choosing it."),
            say("Tap his play-safe column."),
            Stage(game, DRAWING, safety_marks(game, COLUMN)),
            TapLines(quiz, COLUMN, safe.column.choices, _risky_column),
            hint=say("He wants to lose as little as possible. Which column maximum is the smallest?"),
            then=quiz.say(
                "With {column}, he loses at most {level}. "
                "That is the smallest column maximum, or the min of the maxes: the **minimax**.",
                column=quiz.name(COLUMN, safe.column.choices[0]),
                level=safe.column.level,
            ),
            after=Stage(game, DRAWING, safety_marks(game, COLUMN, chosen=True)),
        ),
        Screen(
            "levels",
            "Both at once",
            say("An exam asks for both players’ figures. Here are the row minima and the column maxima."),
            say("Give the maximin and the minimax."),
            Stage(game, marks=safety_marks(game, ROW, COLUMN)),
            levels_task(game),
            hint=say(
                "Maximin: the max of the mins, on the right. Minimax: the min of the maxes, underneath."
            ),
            then=quiz.say(
                "By playing safe, {Mina} gets {low} or better, and {Owen} pays {high} or less. "
                "So if both play safe, the result lies between the two.",
                low=safe.row.level,
                high=safe.column.level,
            ),
            after=Stage(game, marks=safety_marks(game, ROW, COLUMN, chosen=True)),
        ),
    ),
    summary=Summary(
        (
            say("A **play-safe strategy** has the best worst case. If there is a tie, give them all."),
            say("Row player: find each row’s minimum, then take the largest. That is the **maximin**."),
            say(
                "Column player: find each column’s maximum, then take the smallest. That is the **minimax**."
            ),
        ),
        Stage(game, DRAWING, safety_marks(game, ROW, COLUMN, chosen=True)),
    ),
    topic="play-safe",
)
