"""The best reply to a known mix: for the row player, for the column player, and with its risk."""

from collections.abc import Iterator
from fractions import Fraction

from lessons.boards import Board
from lessons.document.blocks import Text, text
from lessons.practice import games
from lessons.practice.asked_game import AskedGame
from lessons.practice.mistakes import Mistake, Slip
from lessons.practice.parts.safety import safest
from lessons.practice.question import Answer, Box, Earlier, Part, Question, Room, Scheme
from lessons.practice.seeded_random import SeededRandom
from lessons.steps.conclusion import in_words
from lessons.steps.scene import COLUMN, ROW
from solver import Game
from solver.algebra import averages
from solver.methods.play_safe import play_safe
from solver.play.best_reply import Reply, best_reply

from .best_reply import explain_reply, weighted

KEY = "best-reply"


def question(dice: SeededRandom, level: int, board: Board) -> Question:
    player = COLUMN if level == 2 else ROW
    total = dice.pick([4, 5, 10] if level == 1 else [5, 6, 8, 10])
    first, second = sorted(dice.sample(range(1, total), 2))
    belief = tuple(Fraction(share, total) for share in (first, second - first, total - second))

    def wanted(game: Game) -> bool:
        """No ties, no runaway winner, and the best reply is not the play-safe choice."""
        expected = averages(belief, game.payoffs)
        *_, runner_up, top = sorted(expected)
        if len(set(expected)) < len(expected) or not all(expected) or top > runner_up + 1:
            return False
        return safest(expected, ROW).choices[0] not in play_safe(game).row.choices

    own = games.search(lambda: games.any_game(dice, 4 if level == 3 else 3, 3), wanted)
    case = AskedGame(game := games.named(dice, games.for_player(own, player)), board)
    reply = best_reply(game, player, belief)
    habit = case.say("{who} has noticed how {other} plays.", player) + in_words(
        case.scene, player.opponent, belief
    )
    parts = [expected_part(case, reply), reply_part(case, reply), *[_risk_part(case, reply)] * (level == 3)]
    stem = (*case.stem(games.story(dice, game)), habit)
    return case.question(KEY, level, stem, parts, lambda: explain_reply(game, reply, weighing=level == 3))


def expected_part(case: AskedGame, reply: Reply) -> Part:
    player, first = reply.player, reply.strategies[0]

    def slips(given: Answer, _: Earlier) -> Iterator[Slip]:
        if given == tuple(-x for x in reply.expected):
            words = case.say("Those are the pay-offs to {other}. What {other} wins, {who} loses.", player)
            yield Slip(Mistake.NOT_NEGATED if player is COLUMN else Mistake.WRONG_PLAYERS_VALUE, words)

    return Part(
        "expected",
        (case.say("Find the expected pay-off to {who} from each {line}.", player),),
        3,
        tuple(map(Box, case.names(player))),
        Scheme(reply.expected, slips=slips, cells=lambda _, faults: case.cells(player, faults)),
        (
            case.say("Multiply each pay-off to {who} by the probability of its {across}, and add.", player),
            case.say(
                "For {name}: {total}.",
                name=case.scene.name(player, 0),
                total=weighted(case.scene, reply.belief, first.against, first.expected),
            ),
        ),
        Room(len(reply.expected)),
    )


def reply_part(case: AskedGame, reply: Reply) -> Part:
    def follows(given: Answer, earlier: Earlier) -> bool:
        return given[0][0] in safest(earlier.wrong["expected"], ROW).choices

    def why(given: Answer, _: Earlier) -> Text:
        if given[0] == case.safe.of(reply.player).choices:
            return text("That is the play-safe choice. Against a known mix, the average is what counts.")
        return Text()

    return Part(
        "reply",
        (case.say("State the best reply for {who}.", reply.player),),
        1,
        (Box(text("Best reply"), case.pick(reply.player)),),
        Scheme((reply.best,), follows=follows, why=why),
        (
            text("Against a known mix there is no need to mix."),
            case.say("Take the {line} with the largest expected pay-off to {who}.", reply.player),
        ),
        Room(1),
    )


def _risk_part(case: AskedGame, reply: Reply) -> Part:
    def faults(given: Answer, index: int) -> list[int]:
        outlook = reply.strategies[index]
        checks = given[0][0] in outlook.worst_at, given[1] == outlook.worst
        return [k for k, right in enumerate(checks) if not right]

    def follows(given: Answer, earlier: Earlier) -> bool:
        chosen = earlier.given.get("reply") or (safest(earlier.wrong["expected"], ROW).choices,)
        return not faults(given, chosen[0][0])

    best = reply.strategies[reply.best[0]]
    ask = (
        "{other} finds out that {who} always makes this reply. State {other}’s best answer to it, and the "
        "pay-off to {who} then."
    )
    return Part(
        "risk",
        (case.say(ask, reply.player),),
        2,
        (
            Box(case.say("{other} plays", reply.player), case.pick(reply.player.opponent)),
            Box(case.say("Pay-off to {who}", reply.player)),
        ),
        Scheme((best.worst_at[:1], best.worst), lambda given, _: faults(given, reply.best[0]), follows),
        (
            case.say("{other} now needs to look at just one {line}.", reply.player),
            case.say("{other} chooses the entry in that {line} that is worst for {who}.", reply.player),
        ),
    )
