"""Questions, votes and matches, from the answer on a phone to what the teacher gets."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction

import pytest

from lessons.classroom.activities.match import WAIT_FOR_ARRIVAL, WAIT_FOR_MOVE, rules_at
from lessons.classroom.activities.questions import after, as_released, questions_of
from lessons.classroom.records import Activity, Pace, Setting
from lessons.classroom.results.debrief import debrief
from lessons.document.blocks import text
from lessons.practice.attempt import Action, Attempt, Move, Standing
from lessons.practice.marking import Outcome
from lessons.practice.parts.explanation import explanation_part
from solver import InputError
from solver.game import Player
from tests.support.classes import MATCH, PLAN, QUESTION, VOTE, check, fresh, item

MIX, VALUE = 1, 2


def test_in_the_room_marks_wait_for_the_projector_part_by_part(school):
    ada, bo, asked = school.join("Ada"), school.join("Bo"), school.show(QUESTION)
    for student, value in ((ada, "1/2"), (bo, "-1/2")):
        student.answer("1", asked, 0, check(MIX, "3/8", "5/8"))
        student.answer("2", asked, 0, check(VALUE, value))
        assert student.attempts(asked)[0].standings[VALUE] == Standing((value,))
    school.show(QUESTION, revealed=MIX + 1)
    standings = bo.attempts(asked)[0].standings
    assert (standings[MIX].right, standings[VALUE].verdict) == (True, None)
    school.show(QUESTION, revealed=4)
    for move in (Move(Action.WORKING), *[Move(Action.HELP, VALUE)] * 3):
        bo.answer(fresh(), asked, 0, move)
    (attempt,) = bo.attempts(asked)
    assert attempt.standings[VALUE].verdict.outcome is Outcome.WRONG
    assert (attempt.working, attempt.standings[VALUE].shown, attempt.standings[VALUE].hints) == (0, 0, 0)


def test_a_withheld_answer_can_be_changed_and_later_parts_follow_it(school):
    ada, asked = school.join("Ada"), school.show(QUESTION)
    for move in (check(VALUE, "0"), check(MIX, "3/8", "5/8"), check(MIX, "1/2", "1/2")):
        ada.answer(fresh(), asked, 0, move)
    ada.answer(fresh(), asked, 0, check(3, "half", ""))
    assert ada.attempts(asked)[0].standings[3].verdict.outcome is Outcome.UNREADABLE
    (work,) = school.teacher.work(asked)
    assert [each["earned"] for each in work.results] == [None, 0, 1, None]


def test_withheld_homework_gives_hints_but_no_answer_until_released(school):
    ada, homework = school.join("Ada"), school.set_homework(withhold=True, chosen=QUESTION)
    for move in (check(VALUE, "1/2"), *[Move(Action.HELP, VALUE)] * 3, Move(Action.WORKING)):
        ada.answer(fresh(), homework, 0, move)
    (attempt,) = ada.attempts(homework)
    assert (attempt.working, attempt.earned, attempt.standings[VALUE]) == (0, 0, Standing(("1/2",), hints=2))
    school.teacher.release(homework)
    ada.answer(fresh(), homework, 0, Move(Action.WORKING))
    (attempt,) = ada.attempts(homework)
    assert (attempt.working, attempt.earned) == (True, 1)


def test_the_first_attempt_is_kept_and_late_work_is_flagged(school):
    ada, bo = school.join("Ada"), school.join("Bo")
    homework = school.set_homework(datetime.now(UTC) + timedelta(days=1), chosen=QUESTION)
    ada.answer("1", homework, 0, check(MIX, "5/8", "3/8"))
    school.teacher.set_due(homework, datetime.now(UTC) - timedelta(days=1))
    for student in (ada, bo):
        student.answer("2", homework, 0, check(MIX, "3/8", "5/8"))
    first, second = sorted(school.teacher.work(homework), key=lambda work: work.student)
    result = first.results[MIX]
    assert (result["earned"], result["typed"], result["right"]) == (0, ["5/8", "3/8"], True)
    assert "SWAPPED" in result["mistakes"]
    assert (first.late, second.late) == (False, True)
    assert [answered for _, answered in ada.homework()] == [1]


def test_at_their_own_pace_students_are_marked_at_once(school):
    ada = school.join("Ada")
    school.teacher.set_pace(Pace.OWN)
    asked = ada.own_pace_activity(ada.seat().plan.items[0]).id
    ada.answer("1", asked, 0, check(VALUE, "1/2"))
    assert ada.attempts(asked)[0].earned == 1
    school.teacher.set_pace(Pace.FOLLOW)
    assert ada.attempts(school.show(QUESTION))[0].earned == 0


def test_a_vote_can_change_until_it_is_shown_and_can_be_asked_again(school):
    ada, vote = school.join("Ada"), school.show(VOTE)
    for message, option in (("1", 0), ("2", 1), ("1", 0)):
        ada.vote(message, vote, option)
    with pytest.raises(InputError, match="not one of"):
        ada.vote("3", vote, 2)
    school.show(VOTE, revealed=1)
    with pytest.raises(InputError, match="have been shown"):
        ada.vote("4", vote, 0)
    assert ada.my_vote(vote) == 1
    for _ in range(2):
        school.teacher.ask_again("again")
    assert ada.my_vote(ada.seat().activity.id) is None
    assert len(school.teacher.activities()) == 2


def test_a_match_between_two_students(school):
    ada, bo, match = school.join("Ada"), school.join("Bo"), school.show(MATCH)
    for student in (ada, bo):
        student.sit(match)
    for number, (i, j) in enumerate([(0, 0), (0, 1), (1, 1), (1, 0)]):
        stamp = ada.seat().stamp
        for student, choice in ((ada, i), (ada, 1 - i), (bo, 7), (bo, j), (bo, j)):
            student.play(match, number, choice)
        assert (ada.seat().stamp > stamp) == (number < 3)
    assert [each.cell for each in bo.side(match).rounds] == [(0, 0), (0, 1), (1, 1)]
    found = debrief(rules_at(MATCH.link), school.teacher.pairs(match))
    assert (found.average, found.players) == (Fraction(1, 3), 2)
    assert found.frequencies[Player.ROW] == (Fraction(2, 3), Fraction(1, 3))


@pytest.mark.parametrize(("partner", "wait"), [(False, WAIT_FOR_ARRIVAL), (True, WAIT_FOR_MOVE)])
def test_the_computer_takes_an_empty_or_silent_place_until_someone_comes(school, monkeypatch, partner, wait):
    ada, bo, now = school.join("Ada"), school.join("Bo"), time.time()
    match = school.show(item("match", "play?example=matching-pennies"))
    monkeypatch.setattr(time, "time", lambda: now)
    for student in (ada, bo)[: 1 + partner]:
        student.sit(match)
    ada.play(match, 0, 0)
    ada.play(match, 0, None)
    assert (ada.side(match).rounds, ada.side(match).wait) == ((), pytest.approx(wait))
    now += wait + 0.01
    ada.play(match, 0, None)
    ada.play(match, 1, 0)
    bo.sit(match)
    bo.play(match, 2, 1)
    ada.play(match, 2, 0)
    assert [each.computer for each in ada.side(match).rounds] == [Player.COLUMN, Player.COLUMN, None]
    assert debrief(rules_at(MATCH.link), school.teacher.pairs(match)).frequencies[Player.COLUMN] == (0, 1)


def test_a_rehearsal_reveals_nothing_to_the_real_class(school):
    for asked in (QUESTION, MATCH):
        school.show(asked, revealed=4)
    ada = school.join("Ada")
    ada.answer("1", question := school.show(QUESTION), 0, check(VALUE, "1/2"))
    ada.sit(match := school.show(MATCH))
    assert (ada.attempts(question)[0].earned, ada.side(match).rounds) == (0, ())


def test_a_plan_that_is_run_again_is_asked_afresh_and_the_old_marks_stay(school):
    ada, first = school.join("Ada"), school.show(QUESTION)
    school.show(QUESTION, revealed=4)
    ada.answer("1", first, 0, check(VALUE, "1/2"))
    school.teacher.run(PLAN)
    assert ada.attempts(school.show(QUESTION))[0].standings[VALUE] == Standing()
    assert [work.late for work in school.teacher.work(first)] == [True]


def test_a_written_explanation_gets_no_marking_points_or_marks_while_withheld():
    (question,) = questions_of(QUESTION)
    question = replace(question, parts=(explanation_part("why", text("Why?"), [text("A point")]),))
    asked = Activity(1, QUESTION, Setting.HOME, 0, datetime.now(UTC))
    attempt = Attempt.of(question)
    for move in (check(0, "Because"), Move(Action.AWARD, 0, ("yes",)), check(0, "Since")):
        attempt = after(asked, attempt, move)
    assert as_released(asked, attempt).standings == (Standing(("Since",)),)
    assert attempt.self_marked == (0, 0)
