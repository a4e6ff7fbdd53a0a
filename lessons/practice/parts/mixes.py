"""A player's strategy and the value. Any mix that guarantees the value is right."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction

from lessons.document.blocks import Block, Text, say, text
from lessons.practice.answer_kinds import ZERO
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.question import Answer, Box, Earlier, Faults, Part, Room, Scheme, whole
from lessons.steps.conclusion import in_words
from lessons.steps.scene import ROW
from lessons.typed.expressions import MAX_TYPED, TOO_LONG, near
from solver import solve
from solver.algebra import averages, common_denominator, is_mix, places_of, spread, support
from solver.game import Cell, Player, Vector
from solver.play.best_reply import is_optimal, winnings

from .deleting import DELETED, left
from .lines import CROSSING, LINES, Graphing, chosen_lines
from .misreadings import misreadings

VALUE = "value"
Numbers = Callable[[Earlier], Iterable[Fraction]]


def optimal(case: AskedGame, player: Player, mix: Vector) -> bool:
    return is_optimal(case.game, case.solution, player, mix)


def _punishment(case: AskedGame, player: Player, mix: Vector) -> Text:
    results = winnings(case.game, player, mix)
    return case.say(
        "If {other} replies with {reply}, your mix gives {who} an average of {gets}. "
        "That is **{short} less** than the best mix guarantees.",
        player,
        reply=case.scene.names(player.opponent, places_of(min(results), results), "or"),
        gets=min(results),
        short=case.solution.value_to(player) - min(results),
    )


def _objection(mix: Answer) -> Text:
    if min(mix) < 0:
        return text("A probability cannot be negative.")
    if (total := sum(mix)) != 1:
        short = max(total.numerator, total.denominator) < 10**12
        said = total if short else "more than that" if total > 1 else "less than that"
        return say("Probabilities must add up to exactly $1$. These add up to {total}.", total=said)
    if common_denominator(mix) > 10**MAX_TYPED:
        return text(TOO_LONG)
    return Text()


def _after_deletions(case: AskedGame, earlier: Earlier) -> AskedGame | None:
    """The game that is left by the student's faulty deletions."""
    rows, columns = (left(case, earlier, player) for player in Player)
    if DELETED in earlier.wrong and rows and columns:
        return AskedGame(case.game.keeping(rows, columns), case.board)
    return None


def _called_stable(earlier: Earlier) -> bool:
    """Whether the student wrongly concluded that the game is stable."""
    return "stable" in earlier.wrong and earlier.wrong["stable"][2] == (0,)


def _gives_their_value(case: AskedGame, player: Player, mix: Vector, earlier: Earlier) -> bool:
    """Whether the mix follows, by the right equations, from the student's own value or crossing."""
    used = support(mix)
    chosen = chosen_lines(earlier)
    if len(used) < 2 or used not in (chosen, support(case.solution.strategy(player))):
        return False
    opponent = player.opponent
    tables = [[case.game.seen_by(opponent).payoffs[k] for k in support(case.solution.strategy(opponent))]]
    if opponent in case.sketches and f"mix-{player.value}" not in earlier.given:
        lines = Graphing(case, opponent).believed(earlier).lines
        ends = [lines.get(j) for j in range(len(mix))]
        tables.append([tuple(getattr(line, end, ZERO) for line in ends) for end in ("first", "second")])
    stated = [
        side.sign * opponent.sign * earlier.given[key][0]
        for side in Player
        if (key := f"{VALUE}-{side.value}") in earlier.given
    ]
    for results in (averages(mix, table) for table in tables):
        if len(set(results)) == 1 < len(results) or any(results.count(v) >= len(used) - 1 for v in stated):
            return True
    return False


def mix_part(
    case: AskedGame,
    player: Player,
    prompt: tuple[Block, ...] = (),
    hints: tuple[Text, Text] | None = None,
    *,
    second: bool = False,
    room: int = 5,
    marks: int = 3,
    implied: Callable[[Answer, Earlier], bool] = lambda given, earlier: False,
) -> Part:
    """The part that asks for an optimal mix. With `second`, the opponent's mix and the value are known.

    `implied` says whether a mix follows in some other way from the student's earlier answers.
    """
    best = case.solution.strategy(player)

    def follows(given: Answer, earlier: Earlier) -> bool:
        if not is_mix(given):
            return False
        if implied(given, earlier):
            return True
        kept, smaller = left(case, earlier, player) or (), _after_deletions(case, earlier)
        if smaller and optimal(smaller, player, tuple(given[k] for k in kept)):
            return True
        if _called_stable(earlier) and set(support(given)) <= set(case.safe.of(player).choices):
            return True
        if second:
            return _gives_their_value(case, player, given, earlier)
        return player in case.sketches and given in Graphing(case, player).mixes(earlier)

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        used = support(best)
        if len(used) == 2 and near(given, spread((best[used[1]], best[used[0]]), used, len(best))):
            words = "You have the right two numbers, but they are the wrong way round."
            yield Slip(Mistake.SWAPPED, text(words))
        theirs = case.solution.strategy(player.opponent)
        shares = tuple(theirs[k] for k in support(theirs))
        placed = spread(shares, used, len(best)) if len(shares) == len(used) else theirs
        if len(shares) > 1 and (near(given, theirs) or near(given, placed)):
            words = "Those are {other}’s probabilities. {who}’s come from the pay-offs against each {across}."
            yield Slip(Mistake.OTHER_PLAYERS_MIX, case.say(words, player))
        for found in misreadings(case, player):
            if near(given, found.mix) and not optimal(case, player, found.mix):
                yield found.slip

    def punishing(given: Answer, _: Faults) -> list[Cell]:
        results = winnings(case.game, player, given) if is_mix(given) else ()
        replies = places_of(min(results), results) if results else ()
        return [player.cell(own, reply) for own in support(given) for reply in replies]

    ask = (
        "Use the value to find an optimal strategy for {who}."
        if second
        else "Find an optimal strategy for {who}."
    )
    return Part(
        f"mix-{player.value}",
        prompt or (case.say(ask, player),),
        marks,
        tuple(Box(name, optional=True, blank=ZERO) for name in case.names(player)),
        Scheme(
            best,
            whole(lambda given, _: optimal(case, player, given)),
            follows,
            slips,
            lambda given, _: _punishment(case, player, given),
            _objection,
            cells=punishing,
        ),
        hints or _mix_hints(case, player, second),
        Room(room),
        text("Give the probability of each strategy."),
        (in_words(case.scene, player, best),),
    )


def _mix_hints(case: AskedGame, player: Player, second: bool) -> tuple[Text, Text]:
    if case.safe.stable:
        return (
            text("Before any algebra, compare the maximin with the minimax."),
            text("The game is stable, so a play-safe strategy is optimal. Give it probability 1."),
        )
    best = case.solution.strategy(player)
    if len(support(best)) == 1:
        return (
            case.say("Compare {who}’s worst case in each {line} with the value of the game.", player),
            case.say("{who} has no need to mix: one {line} guarantees the value by itself.", player),
        )
    results = winnings(case.game, player, best)
    own = case.scene.names(player, support(best))
    replies = case.scene.names(player.opponent, places_of(min(results), results))
    if second:
        return (
            case.say("Against {who}’s mix, each {across} that {other} uses gives exactly the value.", player),
            case.say(
                "{who} needs only {own}. Set the expected pay-offs against {replies} equal to the value, and "
                "use the fact that the probabilities add up to $1$.",
                player,
                own=own,
                replies=replies,
            ),
        )
    return (
        case.say(
            "The best mix gives the same expected pay-off against each {across} that {other} uses.", player
        ),
        case.say(
            "Mix {own}, so that the pay-offs against {replies} are equal.", player, own=own, replies=replies
        ),
    )


def value_part(
    case: AskedGame,
    player: Player = ROW,
    prompt: tuple[Block, ...] = (),
    hints: tuple[Text, Text] | None = None,
    *,
    shifts: Numbers = lambda earlier: (),
    implied: Numbers = lambda earlier: (),
) -> Part:
    """The part that asks for the value to `player`.

    `shifts` gives the amounts by which a shift that is left on would raise that value, and `implied`
    gives other values that follow from their earlier answers.
    """
    value = case.solution.value_to(player)

    def following(earlier: Earlier) -> Iterator[Fraction]:
        yield from implied(earlier)
        if smaller := _after_deletions(case, earlier):
            yield solve(smaller.game).value_to(player)
        if _called_stable(earlier):
            yield from (player.sign * level for level in earlier.wrong["stable"][:2])
        for side in Player:
            sign = side.sign * player.sign
            if mix := earlier.wrong.get(f"mix-{side.value}"):
                results = winnings(case.game, side, mix)
                replies = support(case.solution.strategy(side.opponent))
                yield from (sign * x for k, x in enumerate(results) if k in replies or x == min(results))
            if side in case.sketches and (mix or earlier.wrong.keys() & {LINES, CROSSING}):
                first = next((key for key in earlier.given if key.startswith("mix-")), f"mix-{side.value}")
                if first == f"mix-{side.value}":  # The graph that was drawn is this player's.
                    yield from (sign * x for x in Graphing(case, side).values(earlier))

    def slips(given: Answer, earlier: Earlier) -> Iterator[Slip]:
        if near(given, (-value,)):
            words = "That is the value to {other}. What {other} wins, {who} loses, so change the sign."
            yield Slip(Mistake.WRONG_PLAYERS_VALUE, case.say(words, player))
        for shift in shifts(earlier):
            if near(given, (value + shift,)):
                words = "That is the value after adding {shift} to every entry. Take {shift} off again."
                yield Slip(Mistake.SHIFT_LEFT_ON, say(words, shift=abs(shift)))
        if not prompt and not any(earlier.right(f"mix-{side.value}") for side in Player):
            # With no mixing the value is just an entry of the table, which anyone might guess.
            mixed = (found for found in misreadings(case, player) if len(support(found.mix)) > 1)
            yield from (found.slip for found in mixed if near(given, (found.value,)))

    def why(given: Answer, earlier: Earlier) -> Text:
        for shift in filter(None, shifts(earlier)):
            if near(given, (value - shift,)):
                words = "You have taken off {shift} too much. Take it off once, and only if you added it."
                return say(words, shift=abs(shift))
        results = winnings(case.game, player, case.solution.strategy(player))
        if prompt and given[0] in results:
            words = "That is the average against {reply}. But {other} chooses whatever gives {who} the least."
            return case.say(words, player, reply=case.scene.name(player.opponent, results.index(given[0])))
        low, high = sorted(player.sign * case.safe.of(side).level for side in Player)
        if low != high and not low <= given[0] <= high:
            words = "A quick check: playing safe shows that the value to {who} lies between {low} and {high}."
            return case.say(words, player, low=low, high=high)
        if any(slips(given, earlier)):
            return Text()
        if given[0] > value:
            return case.say("That is too high: {other} can hold {who} to less than that.", player)
        words = "That is too low: {who} can be sure of more than that."
        return case.say(words, player)

    how = (
        "The game is stable, so the value to the row player is the entry at a saddle point."
        if case.safe.stable
        else "Work out the expected pay-off of {who}’s optimal mix against a {across} that {other} uses."
    )
    return Part(
        f"{VALUE}-{player.value}",
        prompt or (case.say("Find the value of the game to {who}.", player),),
        2 if prompt else 1,
        (Box(case.say("Value to {who}", player)),),
        Scheme((value,), None, lambda given, earlier: given[0] in following(earlier), slips, why),
        hints
        or (
            case.say("The value to {who} is what {who} wins on average when both play their best.", player),
            case.say(how, player)
            + (
                Text()
                if player is ROW
                else case.say("Take care with the sign: the table shows {who}’s winnings.")
            ),
        ),
        Room(3 if prompt else 1),
    )
