"""A match against the computer, one tap a move."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from lessons.curriculum import LESSONS
from lessons.document.blocks import Block, Marks, Role, text
from lessons.play.charts import against_value, average_chart, frequencies, your_frequencies
from lessons.play.debrief import Habit, explain_match, find_habit
from lessons.play.matches import Match
from lessons.play.opponents import KINDS, MYSTERY
from lessons.play.saved import read_match, write_match
from lessons.render.html import HTML
from lessons.steps.scene import Scene, in_decimals
from pages.ui.controls.settings import pick, pick_player
from pages.ui.frame.page import link_to
from pages.ui.outbox.storage import BrowserStorage, Slot
from pages.ui.pictures.show import draw
from solver import Game
from solver.game import Player

from .move_buttons import Key, Pad
from .page import PlayPage

_OPPONENTS = {key: kind.label for key, kind in KINDS.items()} | {MYSTERY: "Mystery"}
_NEW, _DEBRIEF = "new", "debrief"
_TOO_LONG = 10**7
_IN_DEBRIEF = 30  # Rounds listed.
_SAVED = Slot("match", version=1)


@dataclass
class _Seat:
    """The saved match stays until a move is made in another, so undoing a change brings it back."""

    storage: BrowserStorage
    match: Match | None = None
    news: str = ""  # Why the match began again. It stays until the first move.

    def take(self, game: Game, player: Player, against: str) -> Match:
        old = self.match
        same = old and (old.payoffs, old.player, old.against) == (game.payoffs, player, against)
        if not (old and same and old.played) and (
            saved := read_match(self.storage.get(_SAVED), game, player, against, Random())
        ):
            self.match, self.news = saved, ""
            return saved
        if old and same:
            return old
        if old and (old.played or self.news):
            changed = (
                "matrix" if old.payoffs != game.payoffs else "side" if old.player != player else "opponent"
            )
            self.news = f"The {changed} changed, so this is a new match."
        self.match = Match(game, player, against, Random())
        return self.match

    def tap(self, match: Match, tap: str) -> None:
        if tap == _NEW:
            self.match, self.news = None, ""
            self.storage.set(_SAVED, None)
            return
        if tap == _DEBRIEF:
            match.debriefed = bool(match.played) and not match.debriefed
        elif tap in KINDS:
            match.guess = match.guess or KINDS[tap]
        elif tap in map(str, range(len(match.solution.row_strategy))):
            match.play(int(tap))
            match.debriefed, self.news = match.over, ""
        if match.played:
            self.storage.set(_SAVED, write_match(match))


def play_match(page: PlayPage) -> None:
    game = page.game()
    with page.options:
        against = pick("Opponent", "opponent", _OPPONENTS)
        player = pick_player("You are", game)
    seat, pad = page.visit.memory("match", lambda: _Seat(page.visit.storage)), Pad("match")
    pad.hear(lambda tap: seat.tap(seat.take(game, player, against), tap))
    match = seat.take(game, player, against)
    score, solution = match.tally.score, match.solution
    habit = (
        find_habit(Scene.of(game), player, match.played, solution.row_strategy) if match.debriefed else None
    )
    hidden = against == MYSTERY and match.guess is None
    guesses = [Key(key, f"{kind.label}?", hidden and bool(match.played)) for key, kind in KINDS.items()]
    debrief = Key(
        _DEBRIEF, "Play on" if match.debriefed else "How did I do?", bool(match.played) and not match.over
    )
    valued = match.debriefed or not page.visit.presenting  # On a projector, the value is an answer too.
    with page.stage:
        pad.show(
            [Key(str(k), name, not match.over) for k, name in enumerate(game.strategies(player))],
            above=_scoreboard(game, match, valued) + _last_round(game, match, seat.news),
            below=_recent(game, match, habit) + f"<p>{_about(match)}</p>",
            spoken=_spoken(game, match) if match.played else seat.news,
            extras=[*(guesses if against == MYSTERY else ()), debrief, Key(_NEW, "New match")],
        )
    if valued:
        with page.picture:
            draw(average_chart(match.tally.history, solution.value, player))
    theirs = solution.column_strategy if match.debriefed and not hidden else None
    notes: list[Block] = [
        *[against_value(score, solution.value)] * valued,
        your_frequencies(game, player, score, solution if match.debriefed else None),
        frequencies(game, player.opponent, score.column_counts, theirs, "Computer"),
    ]
    page.note(notes)
    if match.debriefed:
        page.result(explain_match(game, match, habit))
        with page.dial:
            lesson = LESSONS["mixed_strategies"]
            link_to(lesson, f"Learn why in **{lesson.title}** →", settings={"learn": "1"})
            link_to(lesson, "See the working for this game →", settings={"player": player.value})
    elif match.played:
        page.marks = Marks(cells={player.cell(*match.played[-1]): (Role.FOCUS,)})


def _won(match: Match, move: int, answer: int) -> Fraction:
    i, j = match.player.cell(move, answer)
    return match.player.sign * match.payoffs[i][j]


def _figure(game: Game, amount: Fraction, plus: str = "") -> str:
    """Write a number for the scoreboard. One too long for its box is rounded, and marked with ≈."""
    if max(abs(amount.numerator), amount.denominator) >= _TOO_LONG:
        return f"≈{float(amount):.3g}".replace("e+", "e").replace("-", "−")
    return plus * (amount > 0) + HTML.number(Scene.of(game).amount(amount))


def _signed(game: Game, amount: Fraction) -> str:
    return _figure(game, amount, "+")


def _with_decimal(game: Game, amount: Fraction) -> str:
    figure, decimal = _figure(game, amount), HTML.text(in_decimals(amount))
    if not decimal or figure.startswith("≈") or not isinstance(Scene.of(game).amount(amount), Fraction):
        return figure
    return (
        f"{figure}<small>{decimal.replace('about ', '≈ ') if 'about' in decimal else '= ' + decimal}</small>"
    )


def _scoreboard(game: Game, match: Match, valued: bool) -> str:
    score = match.tally.score
    figures = {
        "Round": f"{score.rounds:,}",
        "Score": _signed(game, score.total),
        "Average": _with_decimal(game, score.average) if score.rounds else "–",
        "Value": _with_decimal(game, match.solution.value) if valued else "?",
    }
    cells = "".join(f"<div><dt>{name}</dt><dd>{figure}</dd></div>" for name, figure in figures.items())
    return f'<dl class="ps-score ps-maths">{cells}</dl>'


def _verdict(game: Game, won: Fraction) -> str:
    size = _figure(game, abs(won))
    return f"You win {size}" if won > 0 else f"You lose {size}" if won < 0 else "A draw"


def _kind(won: Fraction) -> str:
    return "ps-won" if won > 0 else "ps-lost" if won < 0 else "ps-drawn"


def _names(game: Game, match: Match, move: int, answer: int) -> tuple[str, str]:
    scene = Scene.of(game)
    return HTML.name(scene.name(match.player, move)), HTML.name(scene.name(match.player.opponent, answer))


def _last_round(game: Game, match: Match, news: str) -> str:
    if not match.recent:
        who = HTML.text(text(Scene.of(game).who(match.player)))
        opening = f"<p>You are {who}. The computer has already chosen: tap your move.</p>"
        return f'<div class="ps-round ps-first">{f"<p><b>{news}</b></p>" * bool(news)}{opening}</div>'
    won = _won(match, *match.recent[-1])
    yours, theirs = _names(game, match, *match.recent[-1])
    return (
        f'<div class="ps-round {_kind(won)}"><p><small>You</small>{yours}</p>'
        f"<strong>{_verdict(game, won)}</strong><p><small>Computer</small>{theirs}</p></div>"
    )


def _spoken(game: Game, match: Match) -> str:
    yours, theirs = _names(game, match, *match.recent[-1])
    verdict = _verdict(game, _won(match, *match.recent[-1]))
    named = _about(match) if match.guess else ""
    return f"Round {match.tally.score.rounds}: {yours} against {theirs}. {verdict}. {named}"


def _recent(game: Game, match: Match, habit: Habit | None) -> str:
    """The last few rounds, newest first. A debrief lists more, and marks those that the habit gave away."""
    count, marked = _IN_DEBRIEF if match.debriefed else len(match.recent), set(habit.rounds if habit else ())
    rounds = "".join(
        f'<li class="{_kind(_won(match, *cell))}{" ps-habit" * (k in marked)}">'
        f"{''.join(_names(game, match, *cell))}<span>{_signed(game, _won(match, *cell))}</span></li>"
        for k, cell in [*enumerate(match.played)][: -count - 1 : -1]
    )
    key = "<p>The boxed rounds show your habit.</p>" * bool(habit)
    return f'<ol class="ps-recent" tabindex="0" aria-label="Latest rounds, newest first">{rounds}</ol>{key}'


def _about(match: Match) -> str:
    kind = match.kind
    if match.against != MYSTERY:
        return f"You are playing <b>{kind.title}</b>. {kind.habit}"
    if match.guess is None:
        return "<b>Who are you playing?</b> Try a pattern for a dozen rounds, then name your opponent:"
    verdict = "Right: it is" if match.guess is kind else f"No, not {match.guess.title}: it is"
    return f"<b>{verdict} {kind.title}.</b> {kind.giveaway}"
