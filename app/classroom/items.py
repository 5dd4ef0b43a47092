"""One question of an assignment. It was graded ahead, so marking it never asks the coach."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from oversix.app.classroom.model import new_id
from oversix.app.classroom.whole_hands.question import class_question, is_whole_hand
from oversix.engine import serialise
from oversix.engine.games import Deal
from oversix.engine.words import listed
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.question import Mark, Question, key_of, kind_named, question_from
from oversix.exercises.study.skills import SKILLS, TOPICS


@dataclass(frozen=True)
class Item:
    question: dict[str, Any]  # as `Question.data`
    skill: str
    level: int = 0
    advice: dict[str, Any] | None = None  # as `grading.grade` leaves it
    accepted: tuple[str, ...] = ()  # the teacher's right answers, in place of the coach's
    note: str = ""  # the teacher's, shown with the mark
    id: str = field(default_factory=new_id)
    assignment_id: str = ""

    @classmethod
    def of(cls, question: Question, level: int = 0) -> "Item":
        return cls(question.data, question.skill, level)

    @property
    def game(self) -> str:
        return str(self.question["kind"]).partition(".")[0]

    @property
    def key(self) -> str:
        return key_of(self.question)

    @property
    def topic(self) -> str:
        return "A whole hand" if self.is_whole_hand else (SKILLS | TOPICS)[self.skill].label

    @property
    def is_whole_hand(self) -> bool:
        return is_whole_hand(self.question)

    @property
    def is_judgement(self) -> bool:
        """Whether the coach grades it, and so whether the teacher may overrule."""
        return bool((kind := kind_named(self.question["kind"])) and kind.is_judgement)

    @property
    def is_graded(self) -> bool:
        return self.advice is not None or not self.is_judgement

    @cached_property
    def deal(self) -> Deal | None:
        """All four hands at the moment of the question, where it has them."""
        deal: Deal | None = serialise.unpack(self.question.get("deal"))
        return deal

    def ask(self) -> Question:
        return self._asked

    @cached_property
    def _asked(self) -> Question:
        if self.advice is None:
            return class_question(self.question)
        question = question_from(self.question, advice=self.advice)
        assert isinstance(question, Decide)
        question.do_without_coach(self.advice.get("others", []))
        return question

    @property
    def prompt(self) -> str:
        return self.ask().task

    @property
    def gist(self) -> str:
        """Enough to tell it from others in a list."""
        return self.ask().gist or self.prompt

    def mark(self, answer: str) -> Mark:
        if not self.accepted:
            return self.ask().mark(answer)
        return Mark(answer in self.accepted, f"Your teacher's answer: {self.best_words}.")

    def words(self, answer: str) -> str:
        """An answer as a player would say it."""
        return self.ask().words(answer)

    @property
    def best(self) -> str:
        """The teacher's answer if they overruled, and otherwise the coach's or the rules' own."""
        return self.accepted[0] if self.accepted else self.ask().solution()

    @property
    def best_words(self) -> str:
        also = self.ask().also_right() if self.ask().marked_by == "author" else []
        return listed(map(self.words, self.accepted or [self.best, *also]), "or")

    @property
    def answer_line(self) -> str:
        whose = "teacher" if self.accepted else self.ask().marked_by
        return (
            f"The {whose}'s answer: {self.best_words}"
            if whose
            else f"The answer: {self.best_words}"
        )

    def gives_away(self, other: "Item") -> bool:
        """Whether it comes later on the same board, and so shows how the other was answered."""
        if not all(each.question.get("board") and each.deal for each in (self, other)):
            return False
        mine, theirs = self.question["deal"], other.question["deal"]
        later = (len(mine["moves"]), self.ask().part) > (len(theirs["moves"]), other.ask().part)
        return later and mine["hands"] == theirs["hands"]


def giveaways(items: Sequence[Item]) -> dict[int, Item]:
    """By number, those that show the answer to another. An exam can hold none of them."""
    numbered = enumerate(items, 1)
    return {number: item for number, item in numbered if any(map(item.gives_away, items))}
