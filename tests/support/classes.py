"""A class in a test database, with its teacher and students."""

import os
import sys
from secrets import token_hex

from lessons.classroom.plans.items import Item, Kind, Link
from lessons.classroom.plans.plan import Plan
from lessons.classroom.plans.stage import Stage
from lessons.classroom.service.start_and_join import join, start_class
from lessons.classroom.service.student import Student
from lessons.classroom.service.teacher import Teacher
from lessons.practice.attempt import Action, Move
from tests.support.serving import Server, streamlit_command


def item(kind, link, notes=""):
    return Item(Kind(kind), Link.read(link), kind.title(), notes)


# Rose's mix is (3/8, 5/8) and the value is 1/2. The parts are the lines, her mix, the value and Colin's mix.
GAME = "m=3,-2;-1,2"
QUESTION = item("question", f"mixed_strategies?{GAME}", "A secret note")
VOTE = item("vote", f"payoff_matrix?{GAME}&vote=row")
MATCH = item("match", "play?example=matching-pennies&rounds=3")
HOMEWORK = item("homework", "practice?seed=1&topics=mixed-2x2,play-safe&count=2&level=1")
PLAN = Plan("A plan", (QUESTION, VOTE, MATCH, HOMEWORK))


def check(part, *typed):
    return Move(Action.CHECK, part, typed)


def fresh():
    """A key, or a message's id."""
    return token_hex(16)


class School:
    def __init__(self, database, plan=PLAN):
        self.database, self.teacher = database, Teacher(database, fresh())
        start_class(database, self.teacher.key, "12B", address=fresh())
        self.teacher.run(plan)
        self.code = self.teacher.classroom().code

    def join(self, name, code=None):
        student = Student(self.database, fresh())
        join(self.database, student.key, code or self.code, name)
        return student

    def show(self, chosen, **stage):
        """Returns the id of its activity."""
        self.teacher.show(Stage(aside=chosen, **stage))
        return self.teacher.classroom().activity.id

    def set_homework(self, due=None, withhold=False, chosen=HOMEWORK):
        self.teacher.set_homework(fresh(), chosen, due, withhold=withhold)
        return self.teacher.activities()[0].id


def class_server(url, *, plain=False):
    """The app on the database at `url`: as the command serves it, or under plain `streamlit run`."""

    def command(port):
        return [sys.executable, "-m", "cli", "--host=127.0.0.1", f"--port={port}", "--no-browser"]

    settings = {"PLAYSAFE_DATABASE_URL": url, "STREAMLIT_BROWSER_GATHER_USAGE_STATS": "false"}
    return Server(streamlit_command if plain else command, env=os.environ | settings)
