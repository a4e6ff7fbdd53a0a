"""A game as a linear programme."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from solver import solve
from solver.certificate import Solution, certify
from solver.game import Game, Player
from solver.programme import Programme, programme

from ..boards import Board
from ..document import (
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
from ..maths import Maths, Sign, Symbol, chain, join, maths, numbered, separated
from .conclusion import answer, assignments, bars, in_words, shares, solution_marks
from .payoff import own_matrix_step
from .scene import COLUMN, ROW, Scene


def explain_programme(game: Game, board: Board, player: Player) -> Working:
    scene = Scene.of(game)
    certificate = certify(game, solve(game))
    solution = certificate.solution
    own = ProgrammeWorking(scene, solution, player, board)
    # The second programme gets letters of its own, so that no letter has two meanings on the page.
    fresh = replace(board, value="u", letters="") if board.own_matrix else board
    other = ProgrammeWorking(scene, solution, player.opponent, fresh)
    row, column = (own, other) if player is ROW else (other, own)
    meeting = step(
        "The two values meet",
        scene.say(
            "The most that {who} can guarantee is {row}. The least to which {other} can hold {who} is "
            "{column}.",
            row=row.value_to_row(),
            column=column.value_to_row(),
        ),
        say(
            "They are equal, and that is no accident. The **minimax theorem** says that they are equal in "
            "every zero-sum game, once the players may mix."
        ),
        marks=solution_marks(scene, solution),
        picture=bars(scene, solution),
    )
    steps = (*own.formulation(), own.scaled_step(), *own.solving(), other.summary_step(), meeting)
    return Working(steps, answer(scene, certificate))


@dataclass(frozen=True)
class ProgrammeWorking:
    """The working for one player's programme, in the board's notation."""

    scene: Scene
    solution: Solution
    player: Player
    board: Board

    @cached_property
    def lp(self) -> Programme:
        board = self.board
        return programme(
            self.scene.game, self.solution, self.player, own_matrix=board.own_matrix, positive=board.positive
        )

    @property
    def payee(self) -> Player:
        """Whose winnings the entries are."""
        return self.player if self.lp.maximising else ROW

    @property
    def v(self) -> Symbol:
        return Symbol(self.board.value if self.lp.maximising else "w")

    @property
    def symbols(self) -> tuple[Symbol, ...]:
        return self.board.probabilities(self.player, self.scene.kept(self.player))

    def say(self, template: str, **values: Inline) -> Text:
        shift = self.scene.amount(self.lp.shift)
        game = "the shifted game" if shift else "the game"
        payee = self.scene.who(self.payee)
        return self.scene.say(template, self.player, v=self.v, shift=shift, game=game, payee=payee, **values)

    def formulation(self) -> Iterator[Step]:
        if self.payee is COLUMN:
            yield own_matrix_step(self.scene)
        yield self._shift_step()
        yield step(
            "Define the variables", self._definitions(), marks=self.scene.marks({self.player: self.symbols})
        )
        meaning = (
            "Each constraint reads down one column of the matrix above: "
            "against that strategy of {other}’s, {who}’s expected pay-off in {game} is at least {v}."
            if self.lp.maximising
            else "Each constraint reads along one row of the matrix above: against that strategy of "
            "{other}’s, {who} expects to pay at most {v} in {game}."
        )
        total = (
            " The total probability is really $1$. Writing “at most” suits the simplex method and changes "
            "nothing, since scaling the probabilities up would raise {v}."
        )
        yield step(
            "Write the linear programme",
            *self._programme(),
            self.say(meaning + (total if self.board.total is Sign.AT_MOST else "")),
        )

    def solving(self) -> Iterator[Step]:
        lp, opponent = self.lp, self.player.opponent
        beyond = Sign.GREATER if lp.maximising else Sign.LESS
        lines = (
            Equation(
                join(
                    chain(self.scene.sum(row, lp.mix), payoff),
                    *((Sign.EQUALS if k in lp.tight else beyond), self.v),
                ),
                self.scene.against(opponent, k),
            )
            for k, (row, payoff) in enumerate(zip(lp.constraints, lp.payoffs, strict=True))
        )
        yield step(
            "Solve it",
            self.say("The simplex method, or a computer, gives {optimum}.", optimum=self._optimum()),
            text("Every constraint holds:"),
            equations(*lines),
            marks=self.scene.marks({self.player: lp.mix}),
        )
        mix = in_words(self.scene, self.player, lp.mix)
        worth = self.say("The value of the game to {payee} is **{value}**.", value=self._unshifted())
        if lp.shift:
            reason = self.say(
                "Adding {shift} to every entry added {shift} to the value, and changed no strategy."
            )
            yield step("Take the shift off", reason + worth, mix)
        else:
            yield step(
                "Read off the answer",
                text("Nothing was added, so there is nothing to take off.") + worth,
                mix,
            )

    def scaled_step(self) -> Step:
        lp, own = self.lp, self.symbols
        if own[0].index is None:  # Plain letters such as x and y are taken already.
            scaled = tuple(Symbol(symbol.letter.upper()) for symbol in own)
        else:
            scaled = numbered("x" if self.player is ROW else "y", self.scene.kept(self.player))
        total = separated(scaled, Sign.PLUS)
        relation = Sign.AT_LEAST if lp.maximising else Sign.AT_MOST
        words = ("largest", "smallest", "Minimise") if lp.maximising else ("smallest", "largest", "Maximise")
        return step(
            self.say("The ${x} = {p} / {v}$ form", x=Symbol(scaled[0].letter), p=Symbol(own[0].letter)),
            self.say(
                "As {v} is positive, we may divide by it. Put {definitions}. "
                "Then ${total} = 1 / {v}$, so {v} is {most} when that is {least}.",
                definitions=listed(
                    maths("{} = {} / {}", x, p, self.v) for x, p in zip(scaled, own, strict=True)
                ),
                total=total,
                most=words[0],
                least=words[1],
            ),
            say("**{verb}** {total} subject to", verb=words[2], total=total),
            equations(
                *(
                    Equation(
                        join(self.scene.sum(row, scaled), relation, 1),
                        self.scene.against(self.player.opponent, k),
                    )
                    for k, row in enumerate(lp.constraints)
                ),
                _non_negative(*scaled),
            ),
            self.say(
                "Solving gives {optimum}, and an objective of {total}. Turn that upside down to get "
                "${v} = {value}$, and multiply each variable by {v} to get the probabilities.",
                optimum=assignments(scaled, lp.scaled),
                total=lp.scaled_total,
                value=lp.value,
            ),
        )

    def summary_step(self) -> Step:
        """The whole programme and its answer in one step."""
        start = (
            "Use {who}’s own matrix (transposed, with every sign changed)"
            if self.payee is COLUMN
            else "Use the matrix as given"
        )
        return step(
            self.say("{who}’s programme"),
            self.say(start + (", and add {shift} to every entry." if self.lp.shift else ".")),
            self._matrix(),
            self._definitions(),
            *self._programme(),
            self.say(
                "This gives {optimum}. So the value of the game to {payee} is {value}.",
                optimum=self._optimum(),
                value=self._unshifted(),
            ),
        )

    def value_to_row(self) -> Maths:
        """This programme's optimum as a pay-off to the row player."""
        if self.payee is ROW:
            return self._unshifted()
        inner = (
            maths("{} - {}", self.lp.value, self.scene.amount(self.lp.shift))
            if self.lp.shift
            else self.lp.value
        )
        return chain(maths("~({})", inner), self.solution.value)

    def _unshifted(self) -> Maths:
        lp = self.lp
        if not lp.shift:
            return join(lp.value)
        return maths("{} - {} = {}", lp.value, self.scene.amount(lp.shift), lp.unshifted_value)

    def _optimum(self) -> Text:
        return assignments((*self.symbols, self.v), (*self.lp.mix, self.lp.value))

    def _shift_step(self) -> Step:
        lp = self.lp
        simplex = "The simplex method allows no negative variable, and the value is one of its variables. "
        if not lp.shift:
            why = (
                simplex
                + "Here no entry is negative and every column has a positive one, so the value is positive "
                "and **no shift is needed**."
            )
        elif self.board.positive:
            why = (
                "We will divide by the value, so it must be positive. It is sure to be if every entry is. "
                "The least entry is {least}, so **add {shift} to every entry**."
            )
        elif lp.zero_column is None:
            why = (
                simplex
                + "The least entry is {least}, so **add {shift} to every entry** to leave none negative."
            )
        else:
            why = (
                "The programme needs a positive value: with a value of $0$, making every probability $0$ "
                "would pass as optimal. Column {column} holds {payee} to the least entry, {least}, so lift "
                "that above $0$: **add {shift} to every entry**."
            )
        column = self.scene.name(self.payee.opponent, lp.zero_column or 0)
        return step(
            "Shift the entries" if lp.shift else "Check whether a shift is needed",
            self.say(why, least=self.scene.amount(lp.least), column=column),
            self._matrix(),
        )

    def _matrix(self) -> Table:
        caption = self.say("Pay-offs to {payee}, plus {shift}" if self.lp.shift else "Pay-offs to {payee}")
        return replace(self.scene.table(game=self.lp.shifted, owner=self.payee), caption=caption)

    def _definitions(self) -> Text:
        return self.say(
            "Let {who} play {shares}. Let {v} be the value of {game} to {payee}.",
            shares=shares(self.scene, self.player, self.symbols),
        )

    def _programme(self) -> tuple[Text, Equations]:
        board, lp = self.board, self.lp
        goal = join(self.v)
        if board.objective_less_shift and lp.shift:
            goal = maths("{} - {}", self.v, self.scene.amount(lp.shift))
        if board.objective:
            goal = maths("{} = {}", Symbol(board.objective), goal)

        def constraint(payoff: Maths) -> Maths:
            if not lp.maximising:
                return maths("{} <= {}", payoff, self.v)
            return maths("{v} <= {e}" if board.value_first else "{e} >= {v}", v=self.v, e=payoff)

        return say(
            "**{verb}** {goal} subject to", verb="Maximise" if lp.maximising else "Minimise", goal=goal
        ), equations(
            *(
                Equation(
                    constraint(self.scene.sum(row, self.symbols)), self.scene.against(self.player.opponent, k)
                )
                for k, row in enumerate(lp.constraints)
            ),
            Equation(join(separated(self.symbols, Sign.PLUS), board.total, 1), text("Total:")),
            _non_negative(*self.symbols, self.v),
        )


def _non_negative(*symbols: Symbol) -> Equation:
    return Equation(maths("{} >= 0", separated(symbols, Sign.COMMA)), text("Non-negative:"))
