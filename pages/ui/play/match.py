"""A match against the computer, one tap a move."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from lessons.document.blocks import Block, Marks, Role, text
from lessons.play.charts import against_value, average_chart, frequencies, your_frequencies
from lessons.play.matches import Match
from lessons.play.opponents import KINDS, MYSTERY
from lessons.render.html import HTML
from lessons.steps.scene import Scene
from pages.ui.controls.settings import pick, pick_player
from pages.ui.pictures.show import draw
from solver import Game
from solver.game import Player

from .move_buttons import Key, Pad
from .page import PlayPage

_OPPONENTS = {key: kind.label for key, kind in KINDS.items()} | {MYSTERY: "Mystery"}
_NEW = "new"
_TOO_LONG = 10**7


@dataclass
class _Seat:
    match: Match | None = None
    news: str = ""  # Why the match began again. It stays until the first move.

    def take(self, game: Game, player: Player, against: str) -> Match:
        old = self.match
        if old and (old.payoffs, old.player, old.against) == (game.payoffs, player, against):
            return old
        if old and (old.recent or self.news):
            changed = (
                "matrix" if old.payoffs != game.payoffs else "side" if old.player != player else "opponent"
            )
            self.news = f"The {changed} changed, so this is a new match."
        self.match = Match(game, player, against, Random())
        return self.match


def play_match(page: PlayPage) -> None:
    game = page.game()
    with page.options:
        against = pick("Opponent", "opponent", _OPPONENTS)
        player = pick_player("You are", game)
    seat, pad = page.visit.memory("match", _Seat), Pad("match")

    def act(tap: str) -> None:
        match = seat.take(game, player, against)
        if tap == _NEW:
            seat.match, seat.news = None, ""
        elif tap in KINDS:
            match.guess = match.guess or KINDS[tap]
        elif tap in map(str, range(len(game.strategies(player)))):
            match.play(int(tap))
            seat.news = ""

    pad.hear(act)
    match = seat.take(game, player, against)
    hidden = against == MYSTERY and match.guess is None
    guesses = [Key(key, f"{kind.label}?", hidden and bool(match.recent)) for key, kind in KINDS.items()]
    with page.stage:
        pad.show(
            [Key(str(k), name) for k, name in enumerate(game.strategies(player))],
            above=_scoreboard(game, match) + _last_round(game, match, seat.news),
            below=_recent(game, match) + f"<p>{_about(match)}</p>",
            spoken=_spoken(game, match) if match.recent else seat.news,
            extras=[*(guesses if against == MYSTERY else ()), Key(_NEW, "New match")],
        )
    score, value = match.tally.score, match.solution.value
    with page.picture:
        draw(average_chart(match.tally.history, value, player))
    theirs = None if hidden else match.solution.column_strategy
    notes: list[Block] = [
        against_value(score, value),
        your_frequencies(game, player, score, match.solution),
        frequencies(game, player.opponent, score.column_counts, theirs, "Computer"),
    ]
    page.note(notes)
    if match.recent:
        page.marks = Marks(cells={player.cell(*match.recent[-1]): (Role.FOCUS,)})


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


def _scoreboard(game: Game, match: Match) -> str:
    score = match.tally.score
    figures = {
        "Round": f"{score.rounds:,}",
        "Score": _signed(game, score.total),
        "Average": _figure(game, score.average) if score.rounds else "–",
        "Value": _figure(game, match.solution.value),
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
        return f'<div class="ps-round ps-opening">{f"<p><b>{news}</b></p>" * bool(news)}{opening}</div>'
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


def _recent(game: Game, match: Match) -> str:
    """The last few rounds, newest first, so that a pattern can be seen."""
    rounds = "".join(
        f'<li class="{_kind(_won(match, *cell))}">{"".join(_names(game, match, *cell))}'
        f"<span>{_signed(game, _won(match, *cell))}</span></li>"
        for cell in reversed(match.recent)
    )
    return f'<ol class="ps-recent" aria-label="Latest rounds, newest first">{rounds}</ol>'


def _about(match: Match) -> str:
    kind = match.kind
    if match.against != MYSTERY:
        return f"You are playing <b>{kind.title}</b>. {kind.habit}"
    if match.guess is None:
        return "<b>Who are you playing?</b> Try a pattern for a dozen rounds, then name your opponent:"
    verdict = "Right: it is" if match.guess is kind else f"No, not {match.guess.title}: it is"
    return f"<b>{verdict} {kind.title}.</b> {kind.giveaway}"
