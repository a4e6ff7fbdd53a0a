"""Exam answers about mixing two strategies when each player has pay-offs of their own."""

from collections.abc import Iterator
from dataclasses import dataclass

from lessons.boards import letter
from lessons.course.dominance.exam import delete_until
from lessons.document.blocks import Inline, Step, Text, listed, say, table
from lessons.document.maths import Sign, Symbol, chain, join
from lessons.exam.assumptions import relation
from lessons.exam.sheet import DoesNotApply, Sheet, Task, method_then_accuracy
from lessons.steps.lines import in_full, tidied
from lessons.steps.scene import ROW, Scene
from lessons.steps.table_scene import inequality
from solver import InputError
from solver.cached import cached_property
from solver.entries import exact
from solver.game import Player
from solver.intervals import Interval, common
from solver.methods.graphical import Line
from solver.tables.mixed_pairs import PROBABILITIES, at_least, expectation, mixed_equilibrium
from solver.tables.pairs import Pairs

from .mixing import MixedEquilibriumExplainer


@dataclass(frozen=True)
class _Mixing:
    """`player` plays the two `used` strategies with probabilities p and 1 - p."""

    sheet: Sheet
    player: Player
    used: tuple[int, int]

    @cached_property
    def p(self) -> Symbol:
        """Whoever mixes, it is the question's own letter, unless another part may need that."""
        shared = self.sheet.will_ask("mixed-nash", "mixed-row", "mixed-column", "graph", "expected-lines")
        return Symbol(self.sheet.notation.fresh() if shared else letter(ROW))

    def line(self, reply: int, payee: Player) -> Line:
        return expectation(self.sheet.pairs, self.player, self.used, reply, payee)

    def write_expectations(self) -> None:
        sheet, scene, other = self.sheet, self.sheet.scene, self.player.opponent
        first, second = (scene.name(self.player, k) for k in self.used)
        let = "Let {who} play {first} with probability {p} and {second} with probability $1 - {p}$."
        sheet.write(sheet.say(let, self.player, first=first, second=second, p=self.p))
        replies = scene.kept(other)
        for k in replies:
            amounts = (
                sheet.say(
                    "{who} expects {x}",
                    payee,
                    x=chain(in_full(scene, line, self.p), tidied(scene, line, self.p)),
                )
                for payee in Player
                for line in [self.line(k, payee)]
            )
            words = sheet.say(
                "If {who} plays {name}, {amounts}.", other, name=scene.name(other, k), amounts=listed(amounts)
            )
            sheet.write(words, method_then_accuracy(k, len(replies)))

    def write_solution(self, typed: str) -> None:
        sheet, scene = self.sheet, self.sheet.scene
        sides, signs = relation(typed)
        if len(signs) != 1 or signs[0] is Sign.UNEQUAL:
            raise sheet.given.error("condition", "Compare two things with one of =, <, >, <= or >=.")
        (left, left_name), (right, right_name) = map(self._side, sides)
        compared = join(tidied(scene, left, self.p), signs[0], tidied(scene, right, self.p))
        if len(compared.tokens) > 3 or self.p in compared.tokens:
            sheet.write(
                say(
                    "Comparing {left} with {right}, we need {compared}.",
                    left=left_name,
                    right=right_name,
                    compared=compared,
                ),
                "M1",
            )
        found = _solved(left, signs[0], right)
        if found is None or found == PROBABILITIES:
            sheet.write(
                say("The condition holds for **{which} probability**.", which="every" if found else "no"),
                "A1",
            )
            return
        sheet.write(say("So **{range}**.", range=inequality(self.p, found)), "A1")
        if (p := found.point) is not None:
            other = self.player.opponent
            rows: Iterator[list[Inline]] = (
                [scene.name(other, k), *(self.line(k, payee).at(p) for payee in Player)]
                for k in scene.kept(other)
            )
            head = [sheet.say("{who} plays", other), *(sheet.say("{who} expects", payee) for payee in Player)]
            sheet.write("With that probability:", figure=table(head, rows))

    def _side(self, typed: str) -> tuple[Line, Text]:
        """A number; or one of the opponent's strategies, after the name of whoever is paid."""
        sheet, words = self.sheet, typed.strip()
        other = payee = self.player.opponent
        for player in Player:
            if words.casefold().startswith(f"{sheet.game.name(player).casefold()} "):
                payee, words = player, words[len(sheet.game.name(player)) :]
                break
        try:
            _, reply = sheet.given.strategy("condition", words, other)
        except InputError as unknown_name:
            try:
                number = exact(words)
            except InputError:
                raise unknown_name from None
            return Line(number, number), say("{x}", x=number)
        return self.line(reply, payee), sheet.say(
            "{who}’s pay-off at {name}", payee, name=sheet.scene.name(other, reply)
        )


def _solved(left: Line, sign: Sign, right: Line) -> Interval | None:
    if sign is Sign.EQUALS:
        return common([at_least(left, right), at_least(right, left)])
    larger, smaller = (left, right) if sign in (Sign.AT_LEAST, Sign.GREATER) else (right, left)
    return at_least(larger, smaller, strictly=sign in (Sign.GREATER, Sign.LESS))


def _mixed_strategies(sheet: Sheet) -> tuple[Player, tuple[int, int]]:
    if chosen := sheet.given.strategies("mixing"):
        if len(set(chosen)) != 2 or len(chosen) != 2 or chosen[0][0] is not chosen[1][0]:
            raise sheet.given.error("mixing", "Name two different strategies of one player.")
        return chosen[0][0], (chosen[0][1], chosen[1][1])
    delete_until(sheet, lambda left: 2 in left.game.shape)
    for player in Player:
        if len(kept := sheet.found.reduction.kept(player)) == 2:
            return player, (kept[0], kept[1])
    raise DoesNotApply("Neither player has exactly two strategies, so say which two are mixed.")


def _expected(sheet: Sheet) -> None:
    mixing = _Mixing(sheet, *_mixed_strategies(sheet))
    mixing.write_expectations()
    if typed := sheet.given["condition"]:
        mixing.write_solution(typed)


def _mixed_nash(sheet: Sheet) -> None:
    delete_until(sheet, lambda left: max(left.game.shape) <= 2)
    if sheet.left.form.shape != (2, 2):
        raise DoesNotApply(say("This needs a $2 * 2$ table, and dominance does not leave one."))
    scene, pairs = Scene.after(sheet.found.reduction), Pairs(sheet.left.form)
    explainer = MixedEquilibriumExplainer(scene, mixed_equilibrium(pairs))

    def why() -> list[Step]:
        return [explainer.step()]

    for player in Player:
        sheet.write(explainer.definition(player), "", why)
        sheet.write(explainer.indifference(player), "M1 A1", why)
        if not explainer.found.mixes(player):
            break
    sheet.write(explainer.conclusion(), "B1", why)


TASKS = (
    Task(
        "expected-pairs",
        "Find each player’s expected pay-off against a mix",
        _expected,
        _expected,
        details=("mixing", "condition"),
        player=ROW,
    ),
    Task("mixed-nash", "Find the equilibrium in which both mix", _mixed_nash, _mixed_nash, player=ROW),
)
