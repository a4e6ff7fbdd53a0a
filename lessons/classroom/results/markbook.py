"""The mark book for one set of questions: students against parts, and what the class found hard."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from lessons.classroom.activities.questions import PartResult, part_label, questions_of
from lessons.classroom.plans.items import MAX_TITLE, Item, Kind, Link
from lessons.classroom.records import Activity, Member, Work
from lessons.document.blocks import Text, text
from lessons.practice.mistakes import Mistake
from lessons.practice.question import Part, Question
from lessons.practice.rescue import topic_of
from lessons.practice.sets import QuestionSet
from lessons.practice.topics import TOPICS
from solver import InputError
from solver.cached import cached_property

_WEAKEST = 2  # Topics in a follow-up set.
_FOLLOW_UP_QUESTIONS = 4
_BLANK = PartResult()


@dataclass(frozen=True)
class Column:
    label: str  # Such as 2(b).
    question: Question
    part: Part
    topic: str

    @property
    def out_of(self) -> str:
        return f"/{self.part.marks}" + " self-marked" * self.self_marked

    @property
    def self_marked(self) -> bool:
        """A written explanation, which the student marks. It is left out of every total."""
        return bool(self.part.points)


@dataclass(frozen=True)
class Line:
    student: Member
    results: tuple[PartResult, ...]  # One for each column.
    earned: int
    late: bool

    @property
    def started(self) -> bool:
        return any(each.answered or each.hints for each in self.results)

    @property
    def hints(self) -> int:
        return sum(each.hints for each in self.results)


@dataclass(frozen=True)
class MarkBook:
    activity: Activity
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, activity: Activity, members: Sequence[Member], work: Iterable[Work]) -> MarkBook:
        questions = questions_of(activity.item)
        places = [(q, k) for q, question in enumerate(questions) for k in range(len(question.parts))]
        columns = tuple(
            Column(
                f"{q + 1}{part_label(questions[q], k)}",
                questions[q],
                questions[q].parts[k],
                _topic(questions[q], k),
            )
            for q, k in places
        )
        stored = {(each.student, each.question): each for each in work}
        late = {each.student for each in stored.values() if each.late}

        def result(student: int, question: int, part: int) -> PartResult:
            found = stored.get((student, question))
            return PartResult.load(found.results[part]) if found and part < len(found.results) else _BLANK

        def line(member: Member) -> Line:
            results = tuple(result(member.id, *place) for place in places)
            earned = sum(r.earned or 0 for c, r in zip(columns, results, strict=True) if not c.self_marked)
            return Line(member, results, earned, member.id in late)

        return cls(activity, columns, tuple(map(line, members)))

    @property
    def out_of(self) -> int:
        return sum(column.part.marks for column in self.columns if not column.self_marked)

    def results(self, place: int) -> list[PartResult]:
        """Of those who answered the part in column `place`."""
        return [line.results[place] for line in self.lines if line.results[place].answered]

    def share(self, places: Iterable[int]) -> Fraction | None:
        """The share of the marks earned in these columns, by those who answered."""
        counted = (k for k in places if not self.columns[k].self_marked)
        marks = [(r.earned or 0, self.columns[k].part.marks) for k in counted for r in self.results(k)]
        out_of = sum(available for _, available in marks)
        return Fraction(sum(earned for earned, _ in marks), out_of) if out_of else None

    @cached_property
    def mistakes(self) -> list[tuple[str, int]]:
        """Each named mistake and how many students made it, the commonest first."""
        return count_mistakes([name for r in line.results for name in r.mistakes] for line in self.lines)

    @cached_property
    def topics(self) -> list[tuple[str, Fraction]]:
        """Each topic that has been tried and its share of the marks, the weakest first."""
        shares = (
            (topic, self.share(k for k, column in enumerate(self.columns) if column.topic == topic))
            for topic in TOPICS
        )
        return sorted(((topic, share) for topic, share in shares if share is not None), key=lambda t: t[1])

    @property
    def weakest(self) -> list[str]:
        return [topic for topic, share in self.topics if share < 1][:_WEAKEST]

    def follow_up(self, seed: str) -> Item:
        """Fresh questions on the weakest topics, in the same style."""
        if not self.weakest:
            raise InputError("Nobody has dropped a mark on this yet, so there is nothing to follow up.")
        like = self.activity.item.link.params
        keys = QuestionSet(seed, tuple(self.weakest), count=_FOLLOW_UP_QUESTIONS).link()
        link = Link("practice", tuple(keys.items())).having(board=like.get("board"), style=like.get("style"))
        title = "Follow-up: " + " and ".join(TOPICS[topic].title.lower() for topic in self.weakest)
        return Item(Kind.HOMEWORK, link, title[:MAX_TITLE])


def _topic(question: Question, part: int) -> str:
    """A question on a whole game has no one topic, so each of its parts has its own."""
    return question.topic if question.topic in TOPICS else topic_of(question, part)


def count_mistakes(by_student: Iterable[Iterable[str]]) -> list[tuple[str, int]]:
    counts = Counter(words for names in by_student for words in mistake_words(names))
    return counts.most_common()


def mistake_words(names: Iterable[str]) -> list[str]:
    return [Mistake[name].value for name in dict.fromkeys(names) if name in Mistake.__members__]


def answer_text(part: Part, typed: Sequence[str], most_labelled: int = 4) -> Text:
    """An answer as the marker read it, so that 0.5 and 1/2 are written alike. Many boxes go unlabelled."""

    def pieces() -> Iterator[Text]:
        for box, words in zip(part.boxes, typed, strict=False):
            try:
                value = box.kind.read(words) if words.strip() else box.blank
                shown = text("blank") if value is None else box.kind.show(value)
            except InputError:
                shown = text(words)
            yield text(box.label, ": ", shown) if labelled else shown

    width = len(part.grid.rows[0]) - 1 if part.grid else 1  # A table goes row by row, as in a link.
    labelled = 1 < len(part.boxes) <= most_labelled and not part.grid
    return text(*[x for k, each in enumerate(pieces()) for x in (", " if k % width else ";  ", each)][1:])
