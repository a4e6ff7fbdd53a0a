"""The working that writes a game as a linear programme and states its solution."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from lessons.boards import Board, other_letter
from lessons.course.dominance.working import deletion_steps
from lessons.course.payoff_matrix.working import kept_signs_step, own_matrix_step
from lessons.document.blocks import (
    Equation,
    Equations,
    Inline,
    Step,
    Table,
    Text,
    Working,
    equations,
    listed,
    say,
    step,
    text,
)
from lessons.document.maths import Maths, Sign, Symbol, chain, join, maths, numbered, separated
from lessons.steps.conclusion import assignments, in_words, shares, solved_step, total_line
from lessons.steps.scene import COLUMN, ROW, Scene
from solver.cached import cached_property
from solver.engine.certificate import Solution
from solver.game import Game, Player
from solver.methods.programme import Programme

from .choices import ProgrammeChoices
from .shift import shift_reason
from .tableaux.layout import clear_of_names, named_after


def explain_programme(game: Game, board: Board, player: Player) -> Working:
    return explain_formulation(ProgrammeChoices(game, board, player))


def first_method(board: Board, player: Player) -> Board:
    """A board that draws the column player's graph in the row player's signs writes the programme so too."""
    return replace(board, own_matrix=False) if player is COLUMN and board.upper_envelope else board


def explain_formulation(setup: ProgrammeChoices) -> Working:
    scene, solution, board, player = Scene.after(setup.reduced), setup.solution, setup.board, setup.player
    own = replace(ProgrammeExplainer.of(setup), board=first_method(board, player))
    signs = [kept_signs_step(scene, "minimises the value")] if own.board != board else []
    # The second programme gets letters of its own, so that no letter has two meanings on the page.
    fresh = replace(own, board=replace(board, value="u", letters=""), shift=None) if board.own_matrix else own
    other = replace(fresh, player=player.opponent, board=first_method(fresh.board, player.opponent))
    row, column = (own, other) if player is ROW else (other, own)
    meeting = solved_step(
        "Compare the two values",
        scene,
        solution,
        scene.say(
            "{who} can make sure of winning at least {row} on average. {other} can stop {who} from winning "
            "more than {column}.",
            row=row.value_to_row(),
            column=column.value_to_row(),
        ),
        say(
            "They are equal, and that is no accident. The **minimax theorem** says that they are equal in "
            "every zero-sum game, once the players may mix."
        ),
    )
    steps = (*signs, *own.formulation(), own.scaled_step(), *own.solving(), other.summary_step(), meeting)
    return Working((*deletion_steps(setup.reduced), *steps), setup.answer(solution))


@dataclass(frozen=True)
class ProgrammeExplainer:
    """The working for one player's programme, in the board's notation."""

    scene: Scene
    solution: Solution
    player: Player
    board: Board
    shift: Fraction | None = None  # None means the board's usual shift.

    @classmethod
    def of(cls, setup: ProgrammeChoices) -> "ProgrammeExplainer":
        return cls(Scene.after(setup.reduced), setup.solution, setup.player, setup.board, setup.shift)

    @cached_property
    def lp(self) -> Programme:
        return self.board.programme(self.scene.game, self.solution, self.player, self.shift)

    @property
    def v(self) -> Symbol:
        """A minimised value is w, except on a board that uses w for a probability."""
        return Symbol(self.board.value if self.lp.maximising or self.board.objective_less_shift else "w")

    @property
    def total(self) -> Sign:
        """How the probabilities' sum relates to 1. With "at most", a minimiser would make them all 0."""
        return self.board.total if self.lp.maximising else Sign.EQUALS

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return clear_of_names(self.board, self.scene.game).probabilities(
            self.player, self.scene.kept(self.player)
        )

    @property
    def objective_less_shift(self) -> bool:
        return self.board.objective_less_shift and bool(self.lp.shift)

    def say(self, template: str, **values: Inline) -> Text:
        shift = self.scene.amount(self.lp.shift)
        game = "the shifted game" if shift else "the game"
        payee = self.scene.who(self.lp.payee)
        return self.scene.say(template, self.player, v=self.v, shift=shift, game=game, payee=payee, **values)

    def formulation(self) -> Iterator[Step]:
        if self.lp.payee is COLUMN:
            yield own_matrix_step(self.scene)
        yield self.shift_step()
        yield step(
            "Define the variables", self.definitions(), marks=self.scene.marks({self.player: self.symbols})
        )
        meaning = (
            "Each constraint comes from one column of the matrix above. It says that if {other} plays that "
            "strategy, {who} expects to win at least {v} in {game}. "
            "So {v} is an amount that {who} can count on, whatever {other} does."
            if self.lp.maximising
            else "Each constraint comes from one row of the matrix above. It says that if {other} plays that "
            "strategy, {who} expects to pay at most {v} in {game}. "
            "So {v} is a limit on what {who} pays, whatever {other} does."
        )
        total = (
            " The probabilities really add up to $1$. We write “at most” because the simplex method needs "
            "it. That does no harm: if they added up to less, we could scale them up and get a larger {v}."
        )
        objective = " The objective takes the shift off again, so it is the original game’s value to {payee}."
        yield step(
            "Write the linear programme",
            *self.statement(),
            self.say(
                meaning
                + (total if self.total is Sign.AT_MOST else "")
                + (objective if self.objective_less_shift else "")
            ),
        )

    def against_each(self, lines: Iterable[Maths]) -> list[Equation]:
        return self.scene.against_each(self.player.opponent, lines)

    def substituted(self) -> Iterator[Maths]:
        """Each constraint's pay-off, worked out with the probabilities put in."""
        for row, payoff in zip(self.lp.constraints, self.lp.payoffs, strict=True):
            yield chain(self.scene.sum(row, self.lp.mix), payoff)

    def solving(self) -> Iterator[Step]:
        lines = self.against_each(
            join(payoff, self.relation(k), self.v) for k, payoff in enumerate(self.substituted())
        )
        yield step(
            "Solve the programme",
            self.say("The simplex method, or a computer, gives {optimum}.", optimum=self.optimum()),
            text("Every constraint holds:"),
            equations(*lines),
            marks=self.scene.marks({self.player: self.lp.mix}),
        )
        yield self.unshift_step()

    def relation(self, constraint: int) -> Sign:
        """How a constraint's pay-off compares with the value at the optimum."""
        return (
            Sign.EQUALS if constraint in self.lp.tight else Sign.GREATER if self.lp.maximising else Sign.LESS
        )

    def unshift_step(self) -> Step:
        mix = in_words(self.scene, self.player, self.lp.mix)
        worth = self.say("The value of the game to {payee} is **{value}**.", value=self._unshifted())
        if not self.lp.shift:
            nothing = text("Nothing was added, so there is nothing to take off.")
            return step("Read off the answer", nothing + worth, mix)
        reason = self.say(
            "Adding {shift} to every entry added {shift} to the value, and changed no strategy."
        )
        return step("Take the shift off", reason + worth, mix)

    @property
    def scaled(self) -> tuple[Symbol, ...]:
        """The variables of the x = p / V form."""
        kept = self.scene.kept(self.player)
        if self.symbols[0].index:
            return numbered(other_letter(self.player), kept)
        # Plain letters such as x and y are taken already.
        return (
            numbered("t", kept)
            if named_after(self.scene.game, "abd")
            else tuple(map(Symbol, "abcd"[: len(kept)]))
        )

    def scaled_statement(self) -> tuple[Text, Equations]:
        verb, relation = ("Minimise", Sign.AT_LEAST) if self.lp.maximising else ("Maximise", Sign.AT_MOST)
        lines = self.against_each(
            join(self.scene.sum(row, self.scaled), relation, 1) for row in self.lp.constraints
        )
        goal = say("**{verb}** {total} subject to", verb=verb, total=separated(self.scaled, Sign.PLUS))
        return goal, equations(*lines, non_negative(*self.scaled))

    def scaled_step(self, *, solved: bool = True) -> Step:
        lp, own, scaled = self.lp, self.symbols, self.scaled
        return step(
            self.say("The ${x} = {p} / {v}$ form", x=Symbol(scaled[0].letter), p=Symbol(own[0].letter)),
            self.say(
                "As {v} is positive, we may divide by it. Put {definitions}. "
                "Then ${total} = 1 / {v}$, so {v} is {most} when that is {least}.",
                definitions=listed(
                    maths("{} = {} / {}", x, p, self.v) for x, p in zip(scaled, own, strict=True)
                ),
                total=separated(scaled, Sign.PLUS),
                most="largest" if lp.maximising else "smallest",
                least="smallest" if lp.maximising else "largest",
            ),
            *self.scaled_statement(),
            self.say(
                "Solving gives {optimum}, and an objective of {total}. Take the reciprocal to get "
                "${v} = {value}$, and multiply each variable by {v} to get the probabilities.",
                optimum=assignments(scaled, lp.scaled),
                total=lp.scaled_total,
                value=lp.value,
            )
            if solved
            else Text(),
        )

    def summary_step(self) -> Step:
        """The whole programme and its answer in one step."""
        start = (
            "Use {who}’s own matrix (transposed, with every sign changed)"
            if self.lp.payee is COLUMN
            else "Use the matrix as given"
        )
        return step(
            self.say("{who}’s programme"),
            self.say(start + (", and add {shift} to every entry." if self.lp.shift else ".")),
            self.matrix(),
            self.definitions(),
            *self.statement(),
            self.say(
                "This gives {optimum}. So the value of the game to {payee} is {value}.",
                optimum=self.optimum(),
                value=self._unshifted(),
            ),
        )

    def value_to_row(self) -> Maths:
        """This programme's optimum as a pay-off to the row player."""
        if self.lp.payee is ROW:
            return self._unshifted()
        return chain(maths("~({})", self._less_shift()), self.solution.value)

    def _less_shift(self) -> Maths:
        lp = self.lp
        return maths("{} - {}", lp.value, self.scene.amount(lp.shift)) if lp.shift else join(lp.value)

    def _unshifted(self) -> Maths:
        return chain(self._less_shift(), self.lp.unshifted_value)

    def optimum(self) -> Text:
        return assignments((*self.symbols, self.v), (*self.lp.mix, self.lp.value))

    def shift_step(self) -> Step:
        title = "Shift the entries" if self.lp.shift else "Check whether a shift is needed"
        return step(title, shift_reason(self.scene, self.lp, self.board), self.matrix())

    def matrix(self) -> Table:
        caption = self.say("Pay-offs to {payee}, plus {shift}" if self.lp.shift else "Pay-offs to {payee}")
        return replace(self.scene.table(game=self.lp.shifted, owner=self.lp.payee), caption=caption)

    def definitions(self) -> Text:
        return self.say(
            "Let {who} play {shares}. Let {v} be the value of {game} to {payee}.",
            shares=shares(self.scene, self.player, self.symbols),
        )

    def statement(self) -> tuple[Text, Equations]:
        board, lp = self.board, self.lp
        goal = join(self.v)
        if self.objective_less_shift:
            goal = self.scene.sum((Fraction(1), -lp.shift), (self.v, None))
        goal = board.goal(goal)

        def constraint(payoff: Maths) -> Maths:
            if not lp.maximising:
                return maths("{} <= {}", payoff, self.v)
            return maths("{v} <= {e}" if board.value_first else "{e} >= {v}", v=self.v, e=payoff)

        aim = say("**{verb}** {goal} subject to", verb="Maximise" if lp.maximising else "Minimise", goal=goal)
        return aim, equations(
            *self.against_each(constraint(self.scene.sum(row, self.symbols)) for row in lp.constraints),
            total_line(self.symbols, self.total),
            non_negative(*self.symbols, self.v),
        )


def non_negative(*symbols: Symbol) -> Equation:
    return Equation(maths("{} >= 0", separated(symbols, Sign.COMMA)), text("Non-negative:"))
