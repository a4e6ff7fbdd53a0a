"""Dominance. Any order of deletion is right, as long as each strategy is dominated when it goes."""

from collections.abc import Iterable, Iterator

from lessons.course.dominance.working import refusal
from lessons.document.blocks import Text, listed, say, text
from lessons.practice.answer_kinds import Pick
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Faults, Part, Room, Scheme, whole
from lessons.steps.scene import COLUMN, ROW
from solver.game import Cell, Player
from solver.methods.dominance import Dominance, Reduction, deletable, dominances, reduce_by_choice

DELETED = "deleted"
_WISH = {
    ROW: "{who} wants large entries, so a row is dominated if another is no smaller all the way along.",
    COLUMN: "{who} wants small entries, so a column is dominated if another is no larger all the way down.",
}


def choices(case: AskedGame, picked: tuple[int, ...]) -> list[tuple[Player, int]]:
    """Turn the picked options into (player, strategy). The options list the rows and then the columns."""
    height = len(case.game.rows)
    return [(ROW, k) if k < height else (COLUMN, k - height) for k in picked]


def left(case: AskedGame, earlier: Earlier, player: Player) -> tuple[int, ...] | None:
    """The strategies that the student kept, if they have said."""
    if DELETED not in earlier.given:
        return None
    gone = choices(case, earlier.given[DELETED][0])
    return tuple(k for k in case.scene.kept(player) if (player, k) not in gone)


def _reversed(case: AskedGame, index: int, rival: int) -> Slip:
    words = case.say(
        "{kept} is never smaller than {gone}, but {who} **pays** the entries. So the column with the larger "
        "entries is the dominated one.",
        COLUMN,
        gone=case.scene.name(COLUMN, index),
        kept=case.scene.name(COLUMN, rival),
    )
    return Slip(Mistake.DOMINANCE_REVERSED, words)


def dominated_part(case: AskedGame, player: Player) -> Part:
    """The part that asks for a dominated strategy. `player` must have one before any deletion."""
    start = Reduction(case.game)
    pairs = [((d.worse,), (d.better,)) for d in dominances(start) if d.player is player]
    before, names = f"dominated-{player.opponent.value}", case.names(player)

    def once_deleted(given: Answer, earlier: Earlier) -> bool:
        """True when the strategy that the student named in the part before is crossed out."""
        if before not in earlier.given or given[0] == given[1]:
            return False
        own, gone = case.game.seen_by(player).payoffs, earlier.given[before][0][0]
        compared = enumerate(zip(own[given[0][0]], own[given[1][0]], strict=True))
        return all(worse <= better for k, (worse, better) in compared if k != gone)

    def accepts(given: Answer, earlier: Earlier) -> bool:
        return given in pairs or (earlier.right(before) and once_deleted(given, earlier))

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if player is COLUMN and given[::-1] in pairs:
            yield _reversed(case, given[0][0], given[1][0])

    def why(given: Answer, earlier: Earlier) -> Text:
        if any(slips(given, earlier)):
            return Text()
        if given[0] in dict(pairs):
            return case.say("That {line} is dominated, but not by the one that you chose.", player)
        return refusal(start, player, given[0][0])

    def counterexample(given: Answer, _: Faults) -> list[Cell]:
        """Where the strategy called dominated is the better of the two."""
        own, pair = case.game.seen_by(player).payoffs, (given[0][0], given[1][0])
        better = [k for k in case.scene.kept(player.opponent) if own[pair[0]][k] > own[pair[1]][k]]
        return [player.cell(line, k) for line in pair for k in better]

    return Part(
        f"dominated-{player.value}",
        (case.say("Find a {line} that is dominated, and a {line} that dominates it.", player),),
        2,
        (
            Box(case.say("The dominated {line}", player), case.pick(player)),
            Box(case.say("The {line} that dominates it", player), case.pick(player)),
        ),
        Scheme(pairs[0], whole(accepts), once_deleted, slips, why, cells=counterexample),
        (
            case.say(_WISH[player], player),
            case.say(
                "Compare {name} with each other {line}, entry by entry. Equal entries are allowed.",
                player,
                name=case.scene.name(player, pairs[0][1][0]),
            ),
        ),
        written=(
            text(listed((text(names[a], " is dominated by ", names[b]) for (a,), (b,) in pairs), "or"), "."),
        ),
    )


def deleting_box(case: AskedGame, deletions: Iterable[Dominance]) -> tuple[Box, tuple[int, ...]]:
    """The box in which strategies are deleted in order, and the options that make these deletions."""
    game, options = case.game, (*case.names(ROW), *case.names(COLUMN))
    pick = Pick(options, game.rows + game.columns, many=True, ordered=True, none="Nothing is dominated")
    return Box(text("Delete"), pick), tuple(
        d.worse + len(game.rows) * (d.player is COLUMN) for d in deletions
    )


def deleting_part(case: AskedGame) -> Part:
    game, deletions = case.game, case.reduction.deletions

    def attempt(given: Answer) -> tuple[Reduction, tuple[Player, int] | None]:
        """As far as the deletions are sound, and the first that is not."""
        wanted = choices(case, given[0])
        made = reduce_by_choice(game, wanted, mixtures=case.board.mixtures)
        return Reduction(game, made.deletions), next(iter(wanted[len(made.deletions) :]), None)

    def accepts(given: Answer, _: Earlier) -> bool:
        made, refused = attempt(given)
        return refused is None and not deletable(made)

    def follows(given: Answer, earlier: Earlier) -> bool:
        """The strategies wrongly called dominated are deleted, and all the rest is sound."""
        named = {(p, said[0][0]) for p in Player if (said := earlier.wrong.get(f"dominated-{p.value}"))}
        wanted, scene = choices(case, given[0]), case.scene
        for player, index in wanted:
            place = scene.kept(player).index(index)
            sound = (player, place) in deletable(Reduction(scene.game))
            if len(scene.kept(player)) == 1 or not (sound or (player, index) in named):
                return False
            scene = scene.only(player, (k for k in range(len(scene.kept(player))) if k != place))
        return bool(named) and not deletable(Reduction(scene.game))

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        made, refused = attempt(given)
        for found in (d for d in dominances(made) if d.player is COLUMN):
            if refused == (COLUMN, found.better):
                yield _reversed(case, found.better, found.worse)
            elif refused is None and given[0]:
                words = say(
                    "Those deletions are right, but one of the **columns** that are left is dominated too."
                )
                yield Slip(Mistake.DOMINATED_KEPT, words)

    def why(given: Answer, _: Earlier) -> Text:
        made, refused = attempt(given)
        if refused is None:
            return text("You can delete more." if given[0] else "There is a dominated strategy. Look again.")
        before = text("After your earlier deletions:") if made.deletions else Text()
        return before + refusal(made, *refused)

    def refused_line(given: Answer, _: Faults) -> list[Cell]:
        _made, refused = attempt(given)
        return case.cells(refused[0], refused[1:]) if refused else []

    box, answer = deleting_box(case, deletions)
    return Part(
        DELETED,
        (text("Use dominance to reduce the game as far as you can. Say what you delete, in order."),),
        min(len(deletions), 3) + 1,
        (box,),
        Scheme((answer,), whole(accepts), follows, slips, why, cells=refused_line),
        (
            case.say(_WISH[ROW]) + case.say(_WISH[COLUMN], COLUMN),
            case.say("Start with the {line}s.", deletions[0].player)
            + text("Equal entries are allowed. After each deletion, look again at what is left.")
            if deletions
            else text("If each of two strategies is better somewhere, neither dominates."),
        ),
        Room(len(deletions) + 2),
        text("Tap them in the order that you delete them."),
    )
