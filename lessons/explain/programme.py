"""A game as a linear programme."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from solver import solve
from solver.algebra import support
from solver.certificate import Solution, certify
from solver.game import Game, Player
from solver.programme import Programme, programme

from ..boards import Board, letter
from ..document import Equation, Equations, Inline, Step, Text, Working, equations, listed, say, step, text
from ..maths import Maths, Piece, Sign, Symbol, chain, join, maths, numbered, separated
from .conclusion import answer, bars, in_words, solution_marks
from .payoff import own_matrix_step
from .scene import COLUMN, ROW, Scene, plural


def explain_programme(game: Game, board: Board, player: Player) -> Working:
    scene = Scene.of(game)
    certificate = certify(game, solve(game))
    solution = certificate.solution
    own, other = (ProgrammeWorking(scene, solution, side, board) for side in (player, player.opponent))
    row, column = (own, other) if player is ROW else (other, own)
    meeting = step(
        "The two values meet",
        scene.say(
            "The most that {who} can guarantee is {row}. The least to which {other} can "
            "hold {who} is {column}.",
            row=row.value_to_row(),
            column=column.value_to_row(),
        ),
        say(
            "They are equal, and that is no accident. The **minimax theorem** says that "
            "they are equal in every "
            "zero-sum game, once the players may mix."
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
            "Each constraint reads down one column of the matrix above: against that strategy of {other}’s, "
            "{who}’s expected pay-off is at least {v}."
            if self.lp.maximising
            else "Each constraint reads along one row of the matrix above: against that strategy of "
            "{other}’s, {who} expects to pay at most {v}."
        )
        total = (
            " The probabilities really add up to $1$. Writing “at most” suits the simplex method and "
            "changes nothing, since scaling them all up would raise {v}."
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
                "As {v} is positive, we may divide by it. Put {definitions}. These add up to $1 / {v}$, "
                "so {v} is {most} when their sum is {least}.",
                definitions=listed(
                    maths("{} = {} / {}", x, p, self.v) for x, p in zip(scaled, own, strict=True)
                ),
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
                maths("{} >= 0", separated(scaled, Sign.COMMA)),
            ),
            self.say(
                "The optimum is {optimum}, with sum {total}. Turn the sum upside down to "
                "get ${v} = {value}$, "
                "and multiply each variable by {v} to get the probabilities.",
                optimum=_assignments(scaled, lp.scaled),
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
            self.say(start + (", and add {shift} to every entry." if self.lp.shift else "."))
            + self._definitions(),
            *self._programme(),
            self.say(
                "This gives {optimum}. So the value of the game to {payee} is {value}.",
                optimum=self._optimum(),
                value=self._unshifted(),
            ),
        )

    def opponent_step(self) -> Step:
        """The opponent's mix from the value, without a second programme. Pay-offs are the printed ones."""
        scene, opponent = self.scene, self.player.opponent
        symbols = numbered(letter(opponent), scene.kept(opponent))
        mix, tight = self.solution.strategy(opponent), self.lp.tight
        slack = [k for k in range(len(mix)) if k not in tight]
        unknowns = [symbols[k] for k in tight]
        unused = Text()
        if slack:
            unused = self.say(
                plural(slack, "The constraint for {names} has", "The constraints for {names} have")
                + " room to spare: {other} would do worse there than the value, so never plays {either}.",
                names=scene.names(opponent, slack),
                either=scene.names(opponent, slack, "or"),
            )

        def paying_the_value(own: int) -> Equation:
            payoffs = (scene.game.payoffs[i][j] for i, j in (self.player.cell(own, k) for k in tight))
            left = scene.sum(payoffs, unknowns)
            return Equation(maths("{} = {}", left, self.solution.value), scene.against(self.player, own))

        return step(
            self.say("Find {other}’s strategy from the value"),
            unused
            + self.say(
                "Let {other} play {shares}. Every {line} that {who} uses must give exactly the value, "
                "in the game before the shift:"
                if self.lp.shift
                else "Let {other} play {shares}. Every {line} that {who} uses must give exactly the value:",
                shares=listed(
                    say("{name} with probability {q}", name=scene.name(opponent, k), q=symbols[k])
                    for k in tight
                ),
            ),
            equations(
                *map(paying_the_value, support(self.lp.mix)), maths("{} = 1", separated(unknowns, Sign.PLUS))
            ),
            say("These are satisfied by {found}.", found=_assignments(unknowns, [mix[k] for k in tight])),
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
        return _assignments((*self.symbols, self.v), (*self.lp.mix, self.lp.value))

    def _shift_step(self) -> Step:
        lp = self.lp
        why = "The simplex method allows no negative variable, and the value is one of its variables."
        if not lp.shift:
            action = "No entry here is negative and the value is positive, so **no shift is needed**."
        elif lp.zero_column is not None:
            action = (
                "The least entry is {least}, and it fills the whole of column {column}. "
                "Bringing it only to $0$ "
                "would make the value $0$, and we need it positive. So **add {shift} to every entry**."
            )
        else:
            aim = "every entry positive" if self.board.positive else "none negative"
            action = "The least entry is {least}, so **add {shift} to every entry** to leave " + aim + "."
        column = self.scene.name(self.payee.opponent, lp.zero_column or 0)
        shifted = self.scene.table(game=lp.shifted, owner=self.payee)
        return step(
            "Shift the entries" if lp.shift else "Check whether a shift is needed",
            text(why) + self.say(action, least=self.scene.amount(lp.least), column=column),
            replace(
                shifted,
                caption=self.say("Pay-offs to {payee}, plus {shift}" if lp.shift else "Pay-offs to {payee}"),
            ),
        )

    def _definitions(self) -> Text:
        shares = listed(
            say("{name} with probability {p}", name=self.scene.name(self.player, k), p=p)
            for k, p in enumerate(self.symbols)
        )
        return self.say("Let {who} play {shares}. Let {v} be the value of {game} to {payee}.", shares=shares)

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
            join(separated(self.symbols, Sign.PLUS), board.total, 1),
            maths("{} >= 0", separated((*self.symbols, self.v), Sign.COMMA)),
        )


def _assignments(symbols: tuple[Symbol, ...] | list[Symbol], values: tuple[Piece, ...] | list[Piece]) -> Text:
    return listed(maths("{} = {}", symbol, value) for symbol, value in zip(symbols, values, strict=True))
