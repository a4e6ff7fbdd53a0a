"""What the projector shows for each kind of item. No answer appears until the teacher asks for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lessons.classroom.activities.match import Pair, Rules, rules_at
from lessons.classroom.activities.questions import PartResult, part_label, questions_of, screen_at
from lessons.classroom.activities.votes import vote_at
from lessons.classroom.plans.items import Item, Kind
from lessons.classroom.plans.stage import Stage
from lessons.classroom.records import EVERY_PART, Classroom, Setting, Work
from lessons.classroom.results.answers import (
    Summary,
    lines_filled,
    summarise_part,
    summarise_screen,
    summarise_vote,
)
from lessons.classroom.results.debrief import debrief, habit, with_decimal
from lessons.classroom.results.explaining import (
    explained_from,
    explaining_step,
    vote_explanation,
    working_so_far,
)
from lessons.document.blocks import Table, counted, table, text
from lessons.practice.question import Question
from lessons.render import html
from lessons.render.html import HTML
from lessons.steps.scene import ROW, Scene
from pages.ui.classroom import markup
from pages.ui.classroom.markup import Body, button
from pages.ui.classroom.revealed_working import question_step, story
from pages.ui.classroom.view import View
from pages.ui.guided.panel import ask_screen
from pages.ui.share.base_url import home
from solver.cached import cached_property

from . import item_forms
from .teacher_visit import TeacherVisit

_ASK_AGAIN = button("Ask again", {"do": "ask_again"})


def go_to(stage: Stage | None) -> Body | None:
    return None if stage is None else {"do": "show", "stage": stage.dump()}


@dataclass(frozen=True)
class Slide:
    teaching: TeacherVisit
    room: Classroom | None
    stage: Stage
    item: Item

    def view(self) -> View:
        match self.item.kind:
            case Kind.WORKED:
                return View()  # The lesson's own page is in a frame.
            case Kind.GUIDED:
                return self._guided()
            case Kind.QUESTION:
                main = self._question()
            case Kind.VOTE:
                main = self._vote()
            case Kind.MATCH:
                main = self._match()
            case Kind.HOMEWORK:
                main = self._homework()
        return View(markup.heading(self.item.title, 1) + main)

    @cached_property
    def _work(self) -> list[Work]:
        """The first time that an item is asked, this includes answers given at the students' own pace."""
        if not (asked := self.room.activity if self.room else None):
            return []
        teacher, kind, link = self.teaching.teacher, self.item.kind, self.item.link
        same = [each for each in teacher.activities() if (each.item.kind, each.item.link) == (kind, link)]
        if sum(each.setting is Setting.ROOM for each in same) > 1:
            return teacher.work(asked.id)
        in_room_last = sorted(same, key=lambda each: each.setting is Setting.ROOM)
        return list({work.student: work for each in in_room_last for work in teacher.work(each.id)}.values())

    def _results(self, part: int) -> list[PartResult]:
        results = (PartResult.load(each.results[part]) for each in self._work if part < len(each.results))
        return [each for each in results if each.answered]

    def _step(self, words: str, way: str | None, **changes: int | None) -> str:
        """A button that changes the stage. `way` is the clicker's button that presses it."""
        stage = replace(self.stage, revealed=changes.get("revealed", self.stage.revealed) or 0)
        target = go_to(replace(stage, step=changes.get("step")))
        return button(words, target, primary=way == "next", data_clicker=way)

    def _count(self, count: int, verb: str) -> str:
        if self.room is None:
            return ""
        asked = self.room.activity
        seen = asked and asked.setting is Setting.ROOM and asked.revealed
        again = markup.row(markup.aside("The class has seen the answers."), _ASK_AGAIN) if seen else ""
        return _out_of(count, len(self.room.members), verb) + again

    def _story(self) -> str:
        told = self.item.link.story
        return story(replace(told, title="") if told.title == self.item.title else told)

    def _after_showing(self) -> str:
        again = _ASK_AGAIN if self.room else ""
        return self._step("Hide", "back", revealed=0) + again

    def _question(self) -> str:
        (question,) = questions_of(self.item)
        if self.stage.step is not None:
            return self._explanation(question, self.stage.step, self.stage.revealed)
        shown, stem = min(self.stage.revealed, len(question.parts)), html.blocks(question.stem)
        onward = self._show_part(question, shown)
        if not shown:
            return self._asking(question, stem, onward)
        part = question.parts[shown - 1]
        summary = summarise_part(question, shown - 1, self._results(shown - 1), self.item.link.board)
        ready = explained_from(question, shown - 1)
        later = f"The explanation comes after {part_label(question, ready - 1)}, so as not to give that away."
        back = self._step("Back", "back", revealed=shown - 1)
        again = _ASK_AGAIN if self.room and not onward else ""
        return markup.columns(
            markup.picture(summary.picture) if summary.picture and summary.shares else stem,
            _prompt(question, shown - 1)
            + f'<div class="ps-result">{html.blocks(part.model)}</div>{_tally(summary)}'
            + markup.row(back, self._explain_parts(question, shown), onward, again)
            + markup.aside(later * (ready > shown)),
        )

    def _show_part(self, question: Question, part: int) -> str:
        if part >= len(question.parts):
            return ""
        return self._step(f"Show answers to {part_label(question, part)}", "next", revealed=part + 1)

    def _asking(self, question: Question, stem: str, onward: str) -> str:
        parts = [
            _prompt(question, k, f"{len(self._results(k))} in" if self.room else "")
            for k in range(len(question.parts))
        ]
        if sum(isinstance(block, Table) for part in question.parts for block in part.prompt) > 1:
            stem += parts.pop(0)  # Two tableaux would not fit one column.
        started = sum(any(PartResult.load(r).answered for r in each.results) for each in self._work)
        return markup.columns(stem, self._count(started, "answered") + "".join(parts) + markup.row(onward))

    def _explain_parts(self, question: Question, shown: int) -> str:
        """A button for the part on screen, and for any whose own step has had to wait for it."""
        parts = (k for k in range(shown) if explained_from(question, k) == shown)
        steps = {explaining_step(question, k) or 0: k for k in parts}
        alone = list(steps.values()) == [shown - 1]
        return "".join(
            self._step("Explain" if alone else f"Explain {part_label(question, k)}", None, step=step)
            for step, k in steps.items()
        )

    def _explanation(self, question: Question, step: int, parts_shown: int = EVERY_PART) -> str:
        more = step + 1 < len(working_so_far(question, parts_shown).steps)
        next_part = self._show_part(question, parts_shown)
        return question_step(question, step, parts_shown) + markup.row(
            self._step("Step before", "back", step=step - 1) if step else "",
            self._step("Next step", "next", step=step + 1) if more else next_part,
            self._step("Back to the answers", "back"),
        )

    def _guided(self) -> View:
        """First the screen, then the class's answers, then the screen with its answer and explanation."""
        screen, (question,) = screen_at(self.item.link), questions_of(self.item)
        results, explaining = self._results(0), self.stage.step is not None
        tallied = bool(results) and not screen.is_play
        if self.stage.revealed and tallied and not explaining:
            summary = summarise_screen(screen, question, results, self.item.link.board)
            buttons = markup.row(self._after_showing(), self._step("Explain", "next", step=0))
            game = html.block(Scene.of(screen.stage.game).table(screen.stage.marks))
            asked = html.block(screen.ask) + (markup.picture(summary.picture) or game)
            answer = html.blocks((*lines_filled(screen, screen.part.scheme.answer), screen.then))
            right = f'<div class="ps-result">{answer}</div>{_tally(summary)}{buttons}'
            return View(markup.heading(screen.title, 1) + markup.columns(asked, right))
        if self.stage.revealed:
            above = markup.row(
                self._step("Back to the answers", "back") if tallied else self._after_showing()
            )
        else:
            show = self._step("Show answers", "next", revealed=1, step=None if tallied else 0)
            above = self._count(len(results), "answered") + markup.row(show)
        return View(
            f'<div class="ps-above-screen">{above}</div>',
            draw_below=lambda: ask_screen(screen, revealed=explaining),
        )

    def _vote(self) -> str:
        link, vote = self.item.link, vote_at(self.item.link)
        if self.stage.step is not None and (explained := vote_explanation(link)):
            return self._explanation(explained[0], self.stage.step)
        choices = [each.moves[0] for each in self._work]
        left = self._story() + html.block(vote.table) if vote.table else ""
        right = f"<h2>{HTML.text(vote.prompt)}</h2>"
        if self.room and self.stage.revealed:
            summary = summarise_vote(vote, choices, link.game if vote.mixer else None, link.board)
            left = markup.picture(summary.picture) or left
            right += _tally(summary) + markup.row(self._after_showing(), self._explain_vote())
        else:
            options = "" if vote.mixer else "".join(f"<li>{HTML.text(each)}</li>" for each in vote.options)
            show = self._step("Show votes", "next", revealed=1) if self.room else self._explain_vote()
            right += (
                f'<ul class="ps-names">{options}</ul>{self._count(len(choices), "voted")}{markup.row(show)}'
            )
        return markup.columns(left, right) if left else right

    def _explain_vote(self) -> str:
        explained = vote_explanation(self.item.link)
        return self._step("Explain", None, step=explained[1]) if explained else ""

    def _match(self) -> str:
        rules, asked = rules_at(self.item.link), self.room.activity if self.room else None
        scene = Scene.of(rules.game)
        words = "{who} picks a row, and {other} picks a column. The number is what {who} wins from {other}."
        game = self._story() + html.blocks((scene.table(), scene.say(words)))
        if self.room is None or asked is None:
            words = (
                f"Play {counted(rules.rounds, 'round')} with a partner, or scan this to play the computer."
            )
            link = self.item.link.on_play.having(story=None)  # A story makes the QR code too fine to scan.
            address = f"{home()}/{link}"
            return markup.columns(
                game, markup.heading(words) + markup.qr_code(address, "QR code of the game")
            )
        pairs = self.teaching.teacher.pairs(asked.id)
        if self.stage.revealed:
            return self._debrief(rules, pairs, self.room)
        finished = sum(
            student is not None
            for each in pairs
            if len(each.rounds) == rules.rounds
            for student in each.seats.values()
        )
        return markup.columns(
            game,
            markup.heading(f"Play {counted(rules.rounds, 'round')} on your phone")
            + markup.paragraph(f"{counted(sum(len(each.rounds) for each in pairs), 'round')} played so far.")
            + self._count(finished, "finished")
            + markup.row(self._step("Show results", "next", revealed=1)),
        )

    def _debrief(self, rules: Rules, pairs: Sequence[Pair], room: Classroom) -> str:
        found, scene = debrief(rules, pairs), Scene.of(rules.game)
        if found.average is None:
            return markup.paragraph("No rounds were played.") + markup.row(self._after_showing())
        tables = (
            table(
                (scene.who(player), "Class", "Optimal"),
                (
                    (scene.name(player, k), f"{round(100 * share)}%", text(best, f"  ({round(100 * best)}%)"))
                    for k, (share, best) in enumerate(
                        zip(shares, rules.solution.strategy(player), strict=True)
                    )
                ),
            )
            for player, shares in found.frequencies.items()
        )
        average = scene.say(
            "In {rounds}, {who} {won} **{average}** a round on average. "
            "The value of the game to {who} is **{value}**.",
            ROW,
            rounds=counted(found.rounds, "round"),
            won="lost" if found.average < 0 else "won",
            average=with_decimal(abs(found.average)),
            value=with_decimal(rules.solution.value),
        )
        naming = self.teaching.open.get("panel") == "names"
        read = (
            f"<li>{markup.name(each.name)} {habit(found.readable[each.id])}</li>"
            for each in room.members
            if each.id in found.readable
        )
        who = button("Who?", {"do": "open", "panel": "names"}, aria_expanded=str(naming).lower())
        return markup.columns(
            html.blocks(tables),
            html.blocks((scene.table(), average))
            + _out_of(len(found.readable), found.players, "could have been read")
            + f"<ul>{''.join(read) * naming}</ul>"
            + markup.row(self._after_showing(), who * bool(found.readable)),
        )

    def _homework(self) -> str:
        questions = questions_of(self.item)
        size = f"{counted(len(questions), 'question')}, {counted(sum(q.marks for q in questions), 'mark')}"
        if self.room is None:
            address = f"{home()}/{replace(self.item.link, page='practice').having(q=None)}"
            return markup.heading(size) + markup.qr_code(address, "QR code of the homework")
        if done := self.room.activity:
            due = f", for {markup.day(done.due)}" if done.due else ""
            return markup.heading(size + due) + markup.paragraph("It is on your phone, under Homework.")
        body = {"do": "set_homework", "link": str(self.item.link), "title": self.item.title}
        return markup.heading(size) + markup.form(body, "Set this homework", item_forms.due_fields())


def _out_of(count: int, everyone: int, words: str) -> str:
    return f'<p class="ps-count" role="status"><strong>{count}</strong> of {everyone} {words}</p>'


def _prompt(question: Question, part: int, tag: str = "") -> str:
    words = (
        f"<strong>{part_label(question, part)}</strong><div>{html.blocks(question.parts[part].prompt)}</div>"
    )
    return f'<div class="ps-asked">{words}<span class="ps-kind">{tag}</span></div>'


def _tally(summary: Summary) -> str:
    total = sum(share.count for share in summary.shares) or 1
    lines = (
        (HTML.text(s.answer), s.count / total, f"{s.count}{' ✓' if s.right else ''}") for s in summary.shares
    )
    wrong = [k for k, share in enumerate(summary.shares) if share.right is False]
    mistakes = (
        f"<li><strong>{counted(count, 'student')}:</strong> {HTML.text(text(words))}</li>"
        for words, count in summary.mistakes[:4]
    )
    return f'{markup.bars(lines, wrong)}<ul class="ps-mistakes">{"".join(mistakes)}</ul>'
