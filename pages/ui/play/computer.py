"""Play the computer: a match, a simulation, two learners, or dice."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

import streamlit as st

from lessons.document.blocks import Marks, Role
from lessons.large import long_runs
from lessons.play.charts import average_chart, explain_simulation, your_frequencies
from lessons.play.dice import explain_dice, meaning, written
from lessons.play.expected_payoff import rounds_of
from lessons.play.fictitious_play import bounds_in_words, explain_learning, learning_chart
from lessons.play.matches import MAX_SIMULATED
from lessons.render.html import HTML
from lessons.steps.scene import Scene
from lessons.typed.mixes import OPTIMAL
from pages.ui.controls import more, waiting
from pages.ui.controls.settings import pick, pick_player
from pages.ui.pictures.show import draw
from solver import InputError, solve
from solver.game import Matrix
from solver.play.fictitious_play import MAX_ROUNDS
from solver.play.sampling import FACES, Roll, recipe

from .match import play_match
from .move_buttons import Key, Pad
from .page import PlayPage, count_box, count_in, mix_box, mix_in

_MAX_SEED = 10**9
_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # Places on a 3 × 3 grid.


def play_computer(page: PlayPage) -> None:
    {"match": play_match, "simulate": _simulate, "learners": _learners, "dice": _dice}[page.mode()](page)


def _simulate(page: PlayPage) -> None:
    game = page.game()
    with page.options:
        player = pick_player("You are", game)
        fixed = pick("Against", "rival", {"mix": "A mix", "learner": "The learner"}) == "mix"
        own = mix_box("Your mix", "mix", game, player, OPTIMAL)
        theirs = mix_box("The computer’s mix", "belief", game, player.opponent, OPTIMAL) if fixed else ""
        length, seed = count_box("Rounds", "rounds", 1000), _seed(page)
        st.button("Run again", on_click=page.visit.set, args=("seed", str(seed % _MAX_SEED + 1)))
    mix, rival = mix_in(own, game, player), mix_in(theirs, game, player.opponent) if fixed else None
    rounds = count_in(length, "The number of rounds", 1, MAX_SIMULATED)
    with page.stage, waiting.progress(f"Playing {rounds_of(rounds)}"):
        run = long_runs.simulation(game, player, mix, rival, rounds, seed)
    solution = solve(game).seen_by(player)
    result, notes = explain_simulation(run, solution.value)
    page.result(result)
    with page.picture:
        draw(average_chart(run.history, solution.value, player, run.bands))
    page.note([*notes, your_frequencies(game, player, run.history[-1], solution)])
    page.marks = Scene.of(game).marks({player: mix} | ({player.opponent: rival} if rival else {}))


def _seed(page: PlayPage) -> int:
    """Its box waits under More, unless the link's seed needs correcting."""
    if not more.is_open():
        with suppress(InputError):
            return count_in(page.visit.settings.get("seed", "1"), "The seed", 0, _MAX_SEED)
    return count_in(count_box("Seed", "seed", 1), "The seed", 0, _MAX_SEED)


@dataclass
class _Progress:
    payoffs: Matrix = ()
    rounds: int = 1


def _learners(page: PlayPage) -> None:
    game, progress, pad = page.game(), page.visit.memory("learners", _Progress), Pad("learners")
    if progress.payoffs != game.payoffs:
        progress.payoffs, progress.rounds = game.payoffs, 1

    def act(tap: str) -> None:
        now = progress.rounds
        after = {"watch": now + 1 + now // 6, "one": now + 1, "end": MAX_ROUNDS}
        progress.rounds = min(after.get(tap, 1), MAX_ROUNDS)

    pad.hear(act)
    learning, solution = long_runs.learning(game, progress.rounds), solve(game)
    last, going = learning.stages[-1], progress.rounds < MAX_ROUNDS
    latest = f"Round {last.rounds:,}: {HTML.text(Scene.of(game).cell(last.cell))}"
    with page.stage:
        pad.show(
            [Key("watch", "Watch", going, repeats=True), Key("one", "One round", going)],
            above=f'<p class="ps-turn">{latest}</p>',
            extras=[Key("end", f"Skip to {rounds_of(MAX_ROUNDS)}", going), Key("again", "Start again")],
        )
    page.result(bounds_in_words(game, learning, solution))
    with page.picture:
        draw(learning_chart(game, learning, solution))
    page.note(explain_learning(game, learning, solution))
    page.marks = Marks(cells={last.cell: (Role.FOCUS,)})


@dataclass
class _Throw:
    roll: Roll = ()


def _dice(page: PlayPage) -> None:
    game = page.game()
    with page.options:
        player = pick_player("You are", game)
        typed = mix_box("Your mix", "mix", game, player, OPTIMAL)
    found = recipe(mix_in(typed, game, player))
    page.note(explain_dice(game, player, found))
    page.marks = Scene.of(game).marks({player: found.mix})
    throw, pad = page.visit.memory("dice", _Throw), Pad("dice")

    def act(_: str) -> None:
        throw.roll = tuple(Random().choices(range(1, FACES + 1), k=found.dice))

    pad.hear(act)
    said, faces = "Roll to choose your move." if found.dice else "This mix needs no dice.", ""
    if found.dice and len(throw.roll) == found.dice:
        strategy = found.read(throw.roll)
        move = HTML.text(meaning(Scene.of(game), player, strategy))
        said = f"{written(throw.roll)}: {'' if strategy is None else 'play '}{move}"
        faces = "".join(map(_die, throw.roll))
    with page.stage:
        board = f'<div class="ps-round ps-throw"><span aria-hidden="true">{faces}</span><p>{said}</p></div>'
        pad.show([Key("roll", "Roll", bool(found.dice))], above=board, spoken=said)


def _die(face: int) -> str:
    places = map(int, _PIPS[face - 1])
    pips = "".join(f'<i style="grid-area:{place // 3 + 1}/{place % 3 + 1}"></i>' for place in places)
    return f'<span class="ps-die">{pips}</span>'
