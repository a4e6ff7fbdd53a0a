"""Exam answers about using mixes, and the short cuts that university courses ask for."""

from fractions import Fraction

from lessons.boards import letter
from lessons.course.dominance.exam import delete_until
from lessons.course.pairs import exam_mixing as pairs
from lessons.document.blocks import Step, Text, counted, listed, say
from lessons.document.maths import chain, combination, join, maths, numbered
from lessons.exam.results import VALUE, state_mix, state_value
from lessons.exam.sheet import DoesNotApply, Sheet, Solved, Task, commas
from lessons.play.expected_payoff import explain_meeting
from lessons.steps.conclusion import bracketed, in_words
from lessons.steps.inequalities import as_good
from lessons.steps.optima import explain_optima
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.algebra import against_columns, support
from solver.engine.certificate import certify
from solver.game import Player, entries_against
from solver.methods.dominance import Reduction
from solver.methods.extreme_optima import optima
from solver.methods.oddments import oddments, oddments_solution
from solver.methods.play_safe import play_safe
from solver.methods.symmetry import skew, totals
from solver.play.expected_payoff import meet

from .exam import any_mix, find_mix
from .university.oddments import oddments_steps
from .university.symmetry import explain_symmetry

_MOST_CORNERS = 8
_CRITIQUE = (
    "The value is an average, so it assumes that the game is played many times. One game may be much worse.",
    "Each choice must be made at random. If the opponent spots a pattern, the guarantee is lost.",
    "It assumes that the opponent plays perfectly. Against a weaker one, another strategy may win more.",
    "It assumes that both players know the pay-offs, that these stay fixed, and that nothing else counts.",
)


def _expected(sheet: Sheet) -> None:
    """With only one player's mix given, it is tried against each strategy of the other."""
    scene, game = sheet.scene, sheet.game
    mixes = {player: mix for player in Player if (mix := sheet.given.mix(player))}
    if not mixes:
        mixes = {p: (Fraction(1, size),) * size for p, size in zip(Player, game.shape, strict=True)}
        sheet.write("Take each player’s strategies to be equally likely.")
    else:
        sheet.write(sum((in_words(scene, player, mix) for player, mix in mixes.items()), Text()))
    player, mix = next(iter(mixes.items()))
    other = mixes.get(player.opponent)
    replies = support(other) if other else range(len(game.strategies(player.opponent)))
    meeting = meet(game, mixes[ROW], mixes[COLUMN]) if other else None

    def why() -> tuple[Step, ...]:
        return explain_meeting(game, meeting).steps if meeting else ()

    results = against_columns(mix, game.lines(player))
    for k in replies:
        payoffs = entries_against(game.payoffs, player, support(mix), k)
        total = chain(scene.sum(payoffs, filter(None, mix)), results[k])
        marks = " ".join(["M1"] * (k == replies[0]) + ["A1"] * (k == replies[-1] and not meeting))
        sheet.write(
            scene.against(player.opponent, k) + scene.say("{who} expects {total}", total=total), marks, why
        )
    if meeting and other:
        total = chain(combination((results[k], other[k]) for k in replies), meeting.expected)
        words = scene.say("Overall, {who} expects **{total}**.", total=total)
        sheet.write(words + _as_typed(sheet, meeting.expected), "A1", why)


def _as_typed(sheet: Sheet, payoff: Fraction, rounds: int = 1) -> Text:
    """An average pay-off over some rounds, as a total cost or score if the table held those."""
    words = (
        "In the original table that is a " + ("cost" if sheet.question.costs else "score") + " of **{x}**."
    )
    return say(words, x=rounds * sheet.as_entry(payoff)) if sheet.is_converted else Text()


def _repeated(sheet: Sheet) -> None:
    rounds, player = sheet.given.count("rounds", 100), sheet.given.player()
    if player is None:
        any_mix(sheet)
        player = next(iter(sheet.found.mixes))
    solved = find_mix(sheet, player)
    solution = solved.reduction.restore(solved.solution)
    meeting = meet(sheet.game, solution.row_strategy, solution.column_strategy, rounds)
    mix, counts = meeting.mix(player), meeting.counts(player)

    def why() -> tuple[Step, ...]:
        return explain_meeting(sheet.game, meeting, player).steps

    times = listed(
        say(
            "{name} in ${n} * {p} = {count}$",
            name=sheet.scene.name(player, k),
            n=rounds,
            p=mix[k],
            count=counts[k],
        )
        for k in support(mix)
    )
    sheet.write(
        sheet.say(
            "Of {games}, {who} expects to play {times}.", player, games=counted(rounds, "game"), times=times
        ),
        "B1",
        why,
    )
    if VALUE not in sheet.found.written:
        state_value(sheet, solved, "")
    receives = player is COLUMN and sheet.question.costs and not sheet.gains.constant_sum  # So has no cost.
    total = maths("{} * {} = {}", rounds, solution.value_to(player), player.sign * meeting.total)
    sheet.write(
        sheet.say("If both play optimally, {who}’s expected total pay-off is {total}.", player, total=total)
        + (Text() if receives else _as_typed(sheet, solution.value_to(player), rounds)),
        "B1",
        why,
    )


def _critique(sheet: Sheet) -> None:
    sheet.write("Give as many of these as there are marks, in the words of the question’s story.")
    for point in _CRITIQUE:
        sheet.write(point, "B1")


def _oddments(sheet: Sheet) -> None:
    if play_safe(sheet.game).stable:
        raise DoesNotApply("Oddments are for a game with no saddle point, and this game is stable.")
    delete_until(sheet, lambda left: left.game.shape == (2, 2), mixtures=sheet.board.mixtures)
    left = sheet.found.reduction
    scene = Scene.after(left)
    if scene.game.shape not in ((2, 2), (3, 3)):
        raise DoesNotApply(
            say("Oddments need a $2 * 2$ or a $3 * 3$ game, and dominance does not leave one.")
        )
    row, column = (oddments(scene.game, player) for player in Player)
    if (solution := oddments_solution(row, column)) is None:
        raise DoesNotApply("Oddments fail for this game: the mixes that they give are not optimal.")

    def why() -> list[Step]:
        return list(oddments_steps(scene, row, column))

    used = row.results.index(row.guarantee)
    value = chain(scene.sum((line[used] for line in row.payoffs), row.mix), solution.value)
    for work in (row, column):
        how = "Swapping them" if len(work.sizes) == 2 else "Cross-multiplying the others in turn"
        gaps = commas(
            bracketed(map(scene.amount, x)) if len(x) > 1 else scene.amount(x[0]) for x in work.differences
        )
        words = (
            "The differences in the {line}s are {gaps}. "
            + how
            + ", without signs, gives the oddments {sizes}, which total {total}."
        )
        sizes = commas(map(scene.amount, work.sizes))
        sheet.write(
            scene.say(words, work.player, gaps=gaps, sizes=sizes, total=scene.amount(work.total)), "M1", why
        )
        state_mix(sheet, work.player, Solved(left, solution, value, ROW, why), "A1")


def _structure(sheet: Sheet) -> None:
    game, scene = sheet.game, sheet.scene
    mirror, sums = skew(game), totals(game)

    def why() -> tuple[Step, ...]:
        return explain_symmetry(game).steps

    if mirror and not mirror.breach:
        centre = scene.amount(mirror.centre)
        words = "After subtracting {centre} from every entry, the" if mirror.centre else "The"
        sheet.write(
            say(words + " matrix is minus its own transpose, so the game is **symmetric**.", centre=centre),
            "M1",
            why,
        )
        sheet.write(
            say(
                "So its value is **{centre}**, and a mix that is optimal for one player is optimal for both.",
                centre=centre,
            ),
            "A1",
            why,
        )
    elif solution := sums.solution:
        words = (
            "Every row adds up to {row} and every column to {column}, so equal probabilities give the same "
            "expected pay-off against any reply."
        )
        sheet.write(
            say(words, row=scene.amount(sums.rows[0]), column=scene.amount(sums.columns[0])), "M1", why
        )
        value = chain(maths("({}) / {}", scene.amount(sums.columns[0]), len(game.rows)), solution.value)
        for player in Player:
            state_mix(sheet, player, Solved(Reduction(game), solution, value, ROW, why), "A1")
    else:
        raise DoesNotApply(
            "This matrix has no such short cut: it is not skew-symmetric, and its totals are not equal."
        )


def _all_optima(sheet: Sheet) -> None:
    solved = any_mix(sheet)
    if VALUE not in sheet.found.written:
        state_value(sheet, solved)
    game, scene, only = sheet.game, sheet.scene, sheet.given.player()
    certificate = certify(game, solved.reduction.restore(solved.solution))

    def why() -> tuple[Step, ...]:
        return explain_optima(game, sheet.board).steps

    for player in [only] if only else Player:
        symbols = numbered(letter(player), scene.kept(player))
        bounds = (
            join(
                scene.sum(entries_against(game.payoffs, player, scene.kept(player), k), symbols),
                as_good(player),
                solved.solution.value,
            )
            for k in scene.kept(player.opponent)
        )
        words = "In the whole game, {who}’s mix {mix} is optimal exactly when {bounds}."
        sheet.write(scene.say(words, player, mix=bracketed(symbols), bounds=listed(bounds)), "M1", why)
        found = optima(game, certificate, player)
        words = "The only solution is **{corners}**."
        if not found.unique:
            whole = found.complete and len(found.mixes) <= _MOST_CORNERS
            words = (
                "The solutions "
                + ("are" if whole else "include")
                + " **{corners}**, and every weighted average of these."
            )
        sheet.write(say(words, corners=listed(map(bracketed, found.mixes[:_MOST_CORNERS]))), "A1", why)


TASKS = (
    *pairs.TASKS,
    Task(
        "expected-given-mix",
        "Find the expected pay-off of given mixes",
        _expected,
        details=("rowmix", "colmix"),
    ),
    Task("repeated-play", "Say what to expect over many games", _repeated, details=("rounds", "player")),
    Task(
        "model-critique",
        "Give the assumptions and limits of mixing",
        _critique,
        _critique,
        _critique,
        _critique,
        as_typed=True,
    ),
    Task("oddments", "Solve by oddments", _oddments),
    Task("special-structure", "Use symmetry or equal totals", _structure),
    Task("all-optima", "Find all the optimal mixes", _all_optima, details=("player",)),
)
