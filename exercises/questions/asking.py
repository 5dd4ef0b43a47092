"""Putting a question to a learner."""

from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from oversix.exercises.questions.assuming import warning
from oversix.exercises.questions.feedback import feedback
from oversix.exercises.questions.lesson_skills import LESSON_SKILLS
from oversix.exercises.questions.question import HINTED, Mark, Question, key_of
from oversix.exercises.records import Answer
from oversix.exercises.session.my_rules import changes_in
from oversix.exercises.session.rules_line import rules_line
from oversix.exercises.session.visit import Remembering
from oversix.widgets.controls import button, heading, note, pad, row, thinking
from oversix.widgets.panel import Press


@dataclass
class Attempt:
    question: Question
    hinted: bool = False  # the learner asked for it
    answer: str | None = None
    mark: Mark | None = None
    hint_given: bool = False  # unasked, which costs nothing

    @property
    def hint_shown(self) -> bool:
        return bool(self.question.idea) and (self.hinted or self.hint_given)

    def record(self, **context: Any) -> Answer:
        assert self.mark
        assert self.answer is not None
        question = self.question
        context = {"skill": question.skill, "key": question.key, **context}
        return Answer(
            **context,
            game=question.game,
            question=question.data,
            answer=str(self.answer),
            right=self.mark.right,
            credit=self.mark.earns(self.hinted),
            hinted=self.hinted,
            slip=self.mark.slip,
        )


class Asker(Remembering):
    """A panel with one question on it at a time."""

    attempt: Attempt

    def draw_attempt(self, kicker: str, *onward: h.Node, prompt: str = "") -> h.Node:
        """The question; once it is marked, with the buttons that lead `onward`."""
        attempt, question = self.attempt, self.attempt.question
        answer = attempt.answer if attempt.mark else None
        if attempt.mark and answer is not None:
            why = self.remark(answer), question.working(answer)
            verdict = feedback(attempt.mark, *why, credit=self.credit_words())
            below: h.Node = [verdict, question.commentary(), row(onward)]
        elif self.busy:
            below = [thinking()]
        else:
            below = [
                self.refusal(),
                note(question.idea, title="Hint") if attempt.hint_shown else None,
                row(question.buttons(), self.unanswered_buttons()),
            ]
        return [
            pad(heading(kicker, prompt or question.prompt, news=attempt.mark is None)),
            question.scene(answer, self.press),
            pad(question.controls(answer, self.press), below),
        ]

    def unanswered_buttons(self) -> h.Node:
        offered = self.attempt.question.idea and not self.attempt.hint_shown
        return button("Hint", "hint") if offered else None

    def credit_words(self) -> str:
        return ""

    def remark(self, answer: str) -> h.Node:
        """Shown with the reason for the mark."""
        return None

    def act_answer(self, press: Press) -> None:
        if not (self.attempt.mark or self.busy):
            self.settle(self.attempt.question.read(press), fresh=True)

    def settle(self, answer: str, *, fresh: bool, was_right: bool | None = None) -> None:
        """Mark an answer: one just given, or one from an earlier visit, whose mark stands."""
        attempt = self.attempt

        def done(mark: Mark) -> None:
            stands = was_right is None or was_right == mark.right
            attempt.answer, attempt.mark = answer, mark if stands else mark.overruled()
            if fresh:
                self.say = f"{mark.heading}. {mark.reason} {mark.more}"
                self.answered()

        if attempt.question.takes_time(answer):
            self.later(lambda: attempt.question.mark(answer), done)
        else:
            done(attempt.question.mark(answer))

    def answered(self) -> None:
        """Called once for each answer, after it is marked."""

    def act_hint(self, press: Press) -> None:
        if self.attempt.mark is None and not (self.busy or self.attempt.hint_shown):
            self.attempt.hinted, self.say = True, self.attempt.question.idea


class InLesson(Remembering):
    """One step of a lesson. Anywhere else, such as a teacher's own notebook, it keeps nothing."""

    step_key = ""

    def join(self, key: str) -> None:
        self.step_key = key
        self.visit.questions[key] = None

    @property
    def in_lesson(self) -> bool:
        return self.visit.page.startswith("lessons/") and not self.visit.trying

    def _place(self) -> dict[str, Any] | None:
        """A step kept under an earlier form of its key is known again by its stored answer."""
        visit = self.visit
        place = visit.place(visit.page)
        if place and place["steps"].keys() - visit.questions.keys():
            here = (answer for answer in visit.answers() if answer.page == visit.page)
            now = {answer.key: key_of(answer.question, answer.key) for answer in here}
            place["steps"] = {now.get(key, key): step for key, step in place["steps"].items()}
            place["last"] = now.get(place["last"], place["last"])
        return place

    def standard_rules(self, game: str) -> h.Node:
        """Said once, on a lesson's first step, to whoever plays by others."""
        if not (self.in_lesson and self.step_key == next(iter(self.visit.questions), None)):
            return None
        changes = changes_in(*self.visit.my_rules(game).agreed)
        said = f"This lesson teaches the standard game. Your table differs: {changes}."
        return changes and rules_line(game, said)

    def kept_step(self) -> dict[str, Any] | None:
        """What this step stored last time. The last one touched is scrolled back to."""
        place = self._place() if self.in_lesson else None
        if place and place["last"] == self.step_key and not place["done"]:
            self.send({"resume": True})
        return place["steps"].get(self.step_key) if place else None

    def _counted(self, answer: Answer, before: dict[str, Any]) -> Answer | None:
        """By what was stored, so that neither a reload nor another tab wipes the slate."""
        if before.get("finished"):
            marks = [each.right for each in self.visit.answers() if each.key == answer.key]
            if answer.right and before.get("right", marks and marks[-1]):
                return None  # getting it right again neither earns nor costs
        elif not before.get("hinted"):
            return answer
        credit = answer.credit if answer.hinted else answer.credit * HINTED
        return replace(answer, credit=credit, hinted=answer.hinted or not before["finished"])

    def keep_step(self, step: dict[str, Any], answer: Answer | None = None) -> Answer | None:
        """The answer as it was counted, if it was."""
        if not self.in_lesson:
            return None
        visit, steps = self.visit, (self._place() or {}).get("steps", {})
        before = steps.get(self.step_key, {"finished": False})
        steps[self.step_key] = before | step
        if answer:
            steps[self.step_key] |= {"finished": True, "right": answer.right}
            answer = self._counted(answer, before)
        count = sum(steps.get(key, {}).get("finished", False) for key in visit.questions)
        place = {
            "page": visit.page,
            "steps": steps,
            "last": self.step_key,
            "finished": count,
            "of": len(visit.questions),
            "done": count == len(visit.questions),
        }
        if answer and visit.page in LESSON_SKILLS:
            answer = replace(answer, skill=LESSON_SKILLS[visit.page])
        visit.keep(self, visit.page, place, answer)
        return answer


class Asking(Asker, InLesson):
    """One question of a lesson."""

    def __init__(self, question: Question) -> None:
        self.attempt = Attempt(question, hint_given=question.starts_hinted)
        self._restored, self._counted_as = False, ""
        self.join(question.key)
        super().__init__(question.game)

    def arrive(self) -> None:
        step = self.kept_step()
        if step and "answer" not in step:
            self.attempt.hinted = True
        elif step and self.attempt.mark is None:
            self._restored = True
            key = self.attempt.question.key
            marks = {each.answer: each.right for each in self.visit.answers() if each.key == key}
            self.settle(step["answer"], fresh=False, was_right=marks.get(step["answer"]))

    def answered(self) -> None:
        answer = self.attempt.record(source="lesson", page=self.visit.page)
        counted = self.keep_step({"answer": answer.answer}, answer)
        if counted and counted.right and counted.credit < 1:
            why = "after the hint" if counted.hinted else "as a second try"
            self._counted_as = f"That earns {counted.credit:.0%}, {why}."

    def credit_words(self) -> str:
        return self._counted_as

    def act_hint(self, press: Press) -> None:
        super().act_hint(press)
        if self.attempt.hinted:
            self.keep_step({"hinted": True})

    def draw(self) -> h.Node:
        mark = self.attempt.mark
        again = None
        if mark and (self._restored or not mark.right):
            again = button("Ask me again" if mark.right else "Try again", "again")
        question, game = self.attempt.question, self.attempt.question.game
        rules = self.standard_rules(game) or warning(question, self.visit.my_rules(game))
        return [rules, self.draw_attempt("Your turn", again), self.unsaved() if mark else None]

    def act_again(self, press: Press) -> None:
        question, mark, self.press = self.attempt.question, self.attempt.mark, Press()
        if mark:
            self.attempt = Attempt(question, hint_given=question.starts_hinted or not mark.right)
            self._restored, self._counted_as = False, ""

    def describe(self) -> str:
        return repr(self.attempt.question)
