"""Guided lesson: compare two rows entry by entry, meet the trap of columns, and follow a chain."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from lessons.document.blocks import Marks, Role, Text, listed, say
from lessons.document.maths import compared
from lessons.guided.scenario import Scenario
from lessons.guided.screen import GuidedLesson, Screen, Summary
from lessons.guided.stage import Stage
from lessons.guided.tasks import Choose, Reply, TapCells, TapLines
from lessons.practice.mistakes import Mistake
from solver.game import Cell, Game, Player
from solver.methods.dominance import Dominance, Reduction, advantage, reduce, standoffs

ROW, COLUMN = Player.ROW, Player.COLUMN
DRAWING = "election-week"
vote = Scenario.of_example(DRAWING)
game = vote.game
chain = reduce(game)
FIRST, SECOND, THIRD = chain.deletions
# Until the second deletion, one column stops the third.
BLOCKER = advantage(chain.after(1), ROW, THIRD.worse, THIRD.better)
assert BLOCKER is not None

# What is left at the end of the chain, with one more plan that ties in one column.
phone = Scenario(
    Game([*chain.game.payoffs, (-2, 1)], (*chain.game.rows, "Phone"), chain.game.columns, game.players)
)
(WEAK,) = reduce(phone.game).deletions


def _pair(scenario: Scenario, deletion: Dominance) -> dict[str, Text]:
    """The values {better}, {worse} and {comparisons}."""
    return {
        "better": say("{name}", name=scenario.name(deletion.player, deletion.better)),
        "worse": say("{name}", name=scenario.name(deletion.player, deletion.worse)),
        "comparisons": listed(compared(pair.first, pair.second) for pair in deletion.comparisons),
    }


def _stage(deleted: int, only: Dominance | None = None, drawing: str = "") -> Stage:
    """The game after some deletions, with all but one pair of strategies faded if `only` is given."""
    gone = chain.deletions[:deleted]
    struck = {player: tuple(each.worse for each in gone if each.player is player) for player in Player}
    faded = [
        cell for cell in vote.cells if only and cell[only.player is COLUMN] not in (only.better, only.worse)
    ]
    return Stage(game, drawing, Marks(struck=struck), faded=tuple(faded))


def _lighting(stage: Stage, deletion: Dominance) -> Stage:
    cells = (deletion.player.cell(deletion.better, pair.against) for pair in deletion.comparisons)
    return replace(stage, marks=replace(stage.marks, cells=dict.fromkeys(cells, (Role.FOCUS,))))


def _smaller_for_priya(cell: Cell) -> Reply:
    better = FIRST.better, cell[1]
    words = "Against {column}, you tapped {entry}, but {best} gives {more}. {Priya} wants the larger number."
    if vote.entry(better) < 0:
        words += " A small loss beats a big one."
    return Reply(
        vote.say(words, best=vote.name(ROW, better[0]), more=vote.entry(better), **vote.at(cell)), (better,)
    )


def _no_obstacle(column: int) -> Reply:
    better, worse = (THIRD.better, column), (THIRD.worse, column)
    words = "Against {column}, {better} gives {more} and {worse} gives {entry}, so {better} is ahead there."
    return Reply(
        vote.say(words, more=vote.entry(better), **_pair(vote, THIRD), **vote.at(worse)), (better, worse)
    )


def _worth_keeping(scenario: Scenario, reduction: Reduction, player: Player) -> Callable[[int], Reply]:
    """The reply to crossing out a strategy that is the player's best against something."""

    def reply(index: int) -> Reply:
        if index not in reduction.kept(player):
            return Reply(say("That one is crossed out already."), scenario.line(player, index))
        rivals = [own for own in reduction.kept(player) if own != index]

        def lead(other: int) -> Fraction:
            gains = [player.sign * scenario.entry(player.cell(own, other)) for own in (index, *rivals)]
            return gains[0] - max(gains[1:])

        other = max(reduction.kept(player.opponent), key=lead)
        best = player.cell(index, other)
        words = "Don’t cross out {name}. Against {reply}, its {entry} is the best that {who} can get."
        said = say(
            words,
            name=scenario.name(player, index),
            reply=scenario.name(player.opponent, other),
            entry=scenario.entry(best),
            who=scenario.who(player),
        )
        return Reply(said, (best,))

    return reply


def _wrong_column(index: int) -> Reply:
    if index != SECOND.better:
        return _worth_keeping(vote, chain.after(1), COLUMN)(index)
    words = (
        "That is the trap! {better} does have smaller numbers, but they are votes that {Tom} **loses**. "
        "He likes them small."
    )
    cells = tuple((pair.against, index) for pair in SECOND.comparisons)
    return Reply(vote.say(words, **_pair(vote, SECOND)), cells, Mistake.DOMINANCE_REVERSED)


def _cannot_go(player: Player) -> Reply:
    (standoff,) = standoffs(chain, player)
    wins = ((standoff.first, standoff.first_wins.against), (standoff.second, standoff.second_wins.against))
    phrases = (
        say(
            "{own} is better against {other}",
            own=vote.name(player, own),
            other=vote.name(player.opponent, other),
        )
        for own, other in wins
    )
    words = say("For {who}, {both}. So neither dominates.", who=vote.who(player), both=listed(phrases, "but"))
    return Reply(words, tuple(player.cell(*win) for win in wins))


def _does_not_beat_phone(row: int) -> Reply:
    if (ahead := advantage(Reduction(phone.game), ROW, WEAK.worse, row)) is None:
        return Reply(
            phone.say("That is {Phone} itself. Which **other** row is at least as good?"),
            phone.line(ROW, row),
        )
    cell = row, ahead.against
    words = "Against {column}, {row} gives {entry} but {Phone} gives {more}. So {row} is not always as good."
    return Reply(phone.say(words, more=ahead.first, **phone.at(cell)), (cell, (WEAK.worse, ahead.against)))


GUIDED = GuidedLesson(
    screens=(
        Screen(
            "compare",
            "The last week of the election",
            vote.say(
                "The matrix shows the votes that {Priya} wins from {Tom}, in hundreds. "
                "She is choosing between {better} and {worse}.",
                **_pair(vote, FIRST),
            ),
            vote.say("In each column, tap the number that she prefers."),
            _stage(0, FIRST, DRAWING),
            TapCells(vote, vote.line(ROW, FIRST.better), _smaller_for_priya, one_in=COLUMN),
            hint=vote.say("Compare the two numbers in each column. {Priya} wants the larger."),
            then=vote.say(
                "Whatever {Tom} does, {better} beats {worse}. We say that {better} **dominates** {worse}. "
                "She will never use a **dominated** row, so cross it out.",
                **_pair(vote, FIRST),
            ),
            after=_stage(1, FIRST, DRAWING),
        ),
        Screen(
            "every-column",
            "Every column counts",
            vote.say(
                "{better} usually beats {worse}, so {Priya} wants to cross out {worse} too. "
                "But she has missed something.",
                **_pair(vote, THIRD),
            ),
            vote.say("Tap the column where {worse} does better.", **_pair(vote, THIRD)),
            _stage(1, THIRD, DRAWING),
            TapLines(vote, COLUMN, (BLOCKER.against,), _no_obstacle),
            hint=say("Take one column at a time. Where is the lower row’s number the larger?"),
            then=vote.say(
                "Against {column}, {first} beats {second}. So {worse} has to stay. "
                "To dominate, a row must be at least as good in **every** column.",
                column=vote.name(COLUMN, BLOCKER.against),
                first=BLOCKER.first,
                second=BLOCKER.second,
                **_pair(vote, THIRD),
            ),
        ),
        Screen(
            "columns",
            "Now think like Tom",
            vote.say(
                "{Tom} chooses a column. One of his plans is worse for him than another, whatever {Priya} "
                "does."
            ),
            vote.say("Tap the column that {Tom} should cross out."),
            _stage(1, drawing=DRAWING),
            TapLines(vote, COLUMN, (SECOND.worse,), _wrong_column),
            hint=vote.say(
                "Find two columns where one is larger all the way down. {Tom} loses these numbers."
            ),
            then=vote.say(
                "{better} dominates {worse}, because {comparisons}. "
                "With columns, cross out the one with the **larger** numbers.",
                **_pair(vote, SECOND),
            ),
            after=_lighting(_stage(2, drawing=DRAWING), SECOND),
        ),
        Screen(
            "chain",
            "Look again",
            vote.say(
                "{Priya} knows that {Tom} will never use {worse}, so she can ignore that column.",
                **_pair(vote, SECOND),
            ),
            say("Tap a row that she can cross out now."),
            _stage(2, drawing=DRAWING),
            TapLines(vote, ROW, (THIRD.worse,), _worth_keeping(vote, chain.after(2), ROW)),
            hint=vote.say("Which row was saved only by {worse}?", **_pair(vote, SECOND)),
            then=vote.say(
                "Now {better} dominates {worse}, because {comparisons}. "
                "One deletion can lead to another, so **look again** after each one.",
                **_pair(vote, THIRD),
            ),
            after=_lighting(_stage(3, drawing=DRAWING), THIRD),
        ),
        Screen(
            "stop",
            "Is that all?",
            say("Here is what is left. It is much smaller than the game that you began with."),
            say("Can anything else be crossed out?"),
            _stage(3),
            Choose(
                {
                    say("Yes, a row"): _cannot_go(ROW),
                    say("Yes, a column"): _cannot_go(COLUMN),
                    say("No, nothing"): None,
                }
            ),
            hint=say("Is one row better in both columns? Is one column better in both rows?"),
            then=say(
                "What is left is the **reduced game**. Solve it, and you have solved the whole game. "
                "The next lesson shows how."
            ),
        ),
        Screen(
            "tie",
            "What about a tie?",
            phone.say(
                "{Priya} thinks of a new plan, {Phone}. But one of her old plans is always at least as good."
            ),
            phone.say("Tap the row that dominates {Phone}."),
            Stage(phone.game, DRAWING),
            TapLines(phone, ROW, (WEAK.better,), _does_not_beat_phone),
            hint=phone.say("Find the row that is never below {Phone}. A tie is allowed."),
            then=phone.say(
                "{better} ties with {worse} in one column, and beats it in the other. "
                "We say that it **weakly dominates** {worse}. You may still cross {worse} out.",
                **_pair(phone, WEAK),
            ),
            after=Stage(phone.game, DRAWING, Marks(struck={ROW: (WEAK.worse,)})),
        ),
    ),
    summary=Summary(
        (
            say("One strategy **dominates** another if it is at least as good, whatever the opponent does."),
            say("Cross out a **row** if it is **smaller** than another in every column."),
            say("Cross out a **column** if it is **larger** than another in every row."),
            say("Ties are allowed. After each deletion, look again."),
        ),
        _stage(len(chain.deletions)),
    ),
    topic="dominance",
)
