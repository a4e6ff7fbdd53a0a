"""A match against a classmate, as one player's phone shows it."""

from fractions import Fraction

from lessons.classroom.activities.match import Rules, Side, rules_at
from lessons.classroom.records import Activity
from lessons.classroom.results.debrief import verdict
from lessons.document.blocks import Marks, Role, Text, text
from lessons.render import html
from lessons.render.html import HTML
from lessons.steps.scene import ROW, Scene
from pages.ui.classroom import markup
from pages.ui.classroom.revealed_working import story
from pages.ui.classroom.view import View


def match_view(side: Side | None, asked: Activity, code: str) -> View:
    about, name = {"class": code, "activity": asked.id}, f"match {asked.id}"
    if side is None:
        if asked.revealed:
            return View(markup.paragraph("This match is over."), scene=name)
        sit: dict[str, object] = {"seconds": 0, "send": {"do": "sit", **about}}
        return View(markup.paragraph("Finding you a partner…"), scene=name, later=sit)
    rules, played = rules_at(asked.item.link), len(side.rounds)
    scene, player = Scene.of(rules.game), side.player
    wants = "large" if player is ROW else "small"
    role = scene.say("You are **{who}**. You pick a {line}, and you want {size} numbers.", player, size=wants)
    marks = Marks({side.rounds[-1].cell: (Role.FOCUS,)} if side.rounds else {})
    view = View(html.blocks((role, scene.table(marks))), scene=name)
    score = f'<p role="status">{HTML.text(_last_round(rules, scene, side))}</p>'
    if asked.revealed or played == rules.rounds:
        ending = (
            verdict(rules, side.rounds, player) if asked.revealed else text("Wait for the class’s results.")
        )
        view.main += f"<h2>The match is over</h2>{score}{html.block(ending)}"
        return view
    moves = (
        markup.rich_button(
            HTML.name(scene.name(player, k)),
            {"do": "play", **about, "round": played, "choice": k} if side.chosen is None else None,
            aria_pressed=str(k == side.chosen).lower(),
        )
        for k in scene.kept(player)
    )
    waiting = "" if side.chosen is None else "Waiting for your partner…"
    view.main += (
        f'<h2>Round {played + 1} of {rules.rounds}</h2><div class="ps-moves">{markup.row(*moves)}</div>'
        f"{score}{markup.aside(waiting)}"
    )
    view.main += story(asked.item.link.story)
    if side.wait is not None:
        view.later = {"seconds": side.wait + 0.2, "send": {"do": "hurry", **about}}
    return view


def _last_round(rules: Rules, scene: Scene, side: Side) -> Text:
    if not side.rounds:
        return Text()
    player, last = side.player, side.rounds[-1]
    gains = [player.sign * rules.game.payoffs[i][j] for (i, j), _ in side.rounds]
    if last.computer is player:
        mine = scene.say("The computer played {move} for you.", move=scene.name(player, last.move(player)))
    else:
        mine = Text()
    return mine + scene.say(
        "{rival} played {move}, so you {outcome}. Your total is **{total}**.",
        rival="The computer" if last.computer is player.opponent else "Your partner",
        move=scene.name(player.opponent, last.move(player.opponent)),
        outcome=text("won " if gains[-1] > 0 else "lost ", scene.amount(abs(gains[-1])))
        if gains[-1]
        else "drew",
        total=scene.amount(sum(gains, Fraction(0))),
    )
