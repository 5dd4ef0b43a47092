"""One question as the teacher sees it, with a note to add and the coach to overrule."""

from dataclasses import replace

import htpy as h

from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Assignment, State
from oversix.app.classroom.screens import item_views
from oversix.app.classroom.screens.parts import are_you_sure, dotted, way_back
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed
from oversix.exercises.questions.decision import Decide
from oversix.widgets.controls import aside, button, entry, fields, more, note, pad, row, section
from oversix.widgets.felt.replay import replay
from oversix.widgets.panel import Press

WHOLE_HAND = (
    "Pupils play this against the computer, and the coach marks their decisions. To compare "
    "their results, put it up on the projector and press Reveal."
)


def answer_words(item: Item) -> str:
    if item.is_whole_hand:
        return "The coach marks each decision"
    judge = item.ask().marked_by
    whose = "Your answer" if item.accepted else f"The {judge}" if judge else "Answer"
    return f"{whose}: {item.best_words}"


def coach_differs(item: Item) -> str:
    """A word for the teacher, where the coach would have marked the author's answer wrong."""
    question = item.ask()
    if not (isinstance(question, Decide) and item.is_graded and question.marked_by == "author"):
        return ""
    agrees = item.accepted or question.coachs_mark(item.best).right
    return "" if agrees else f"Our coach prefers {question.advice()[0].label}."


def _coach_allows(item: Item) -> str:
    question = item.ask()
    if not isinstance(question, Decide):
        return ""
    sound = [each for each in question.advice() if not each.verdict.is_poor]
    others = [each.label for each in sound if not question.mark(each.move).right]
    return (
        f"Our coach would accept {listed(others[:5], 'or')}, but the author does not."
        if others
        else ""
    )


def _counted_right(item: Item) -> tuple[str, ...]:
    question = item.ask()
    good = (question.solution(), *question.also_right())
    return item.accepted or tuple(map(question.read_text, good))


class ItemScreen(Screen):
    def __init__(self, outer: Screen, work_id: str, item_id: str) -> None:
        super().__init__(outer.panel, outer.store, outer.class_id)
        self._work_id, self._item_id = work_id, item_id
        self._choosing = self._news = ""  # the answer to count as right "instead", or "too"

    @property
    def work(self) -> Assignment:
        return self.store.assignments.get(self._work_id)

    def _ids(self) -> list[str]:
        return self.store.assignments.item_ids(self.class_id).get(self._work_id, [])

    @property
    def item(self) -> Item:
        if self._item_id not in self._ids():
            raise BadInput("That question has been removed.")
        return self.store.assignments.item(self._item_id)

    def _accept(self, answers: tuple[str, ...]) -> None:
        item = replace(self.item, accepted=tuple(dict.fromkeys(answers)))
        self.store.assignments.revise(self.work, item)
        marked = len(self.store.replies.to_item(item.id))
        self._choosing = ""
        again = f" {counted(marked, 'answer')} marked again." if marked else ""
        self._news = self.panel.say = f"{answer_words(item)}.{again}"

    def act_choose(self, press: Press) -> None:
        item = self.item
        allowed = item.ask().marked_by and item.is_graded and press.value in ("instead", "too")
        self._choosing, self._news, self.panel.press = press.value if allowed else "", "", Press()

    def act_answer(self, press: Press) -> None:
        if self._choosing:
            item = self.item
            before = _counted_right(item) if self._choosing == "too" else ()
            self._accept((*before, str(item.ask().read(press))))

    def act_coach(self, press: Press) -> None:
        self._accept(())

    def act_note(self, press: Press) -> None:
        noted = replace(self.item, note=press.fields.get("note", ""))
        self.store.assignments.revise(self.work, noted)
        self._news = self.panel.say = "Your note is saved."

    def act_turn(self, press: Press) -> None:
        if press.value in self._ids():
            self._item_id, self._news, self.asking = press.value, "", ""

    def act_earlier(self, press: Press) -> None:
        self.store.assignments.move_up(self.work, self.item)

    def act_remove(self, press: Press) -> None:
        answered = self.store.replies.to_item(self.item.id)
        self.asking = "remove" if press.value == "ask" and answered else ""
        if press.value == "yes" or (press.value == "ask" and not answered):
            self.store.assignments.remove(self.work, self.item)
            self.finished = True

    def draw(self) -> h.Node:
        item, ids = self.item, self._ids()
        at = ids.index(item.id)
        kicker = dotted(f"Question {at + 1} of {len(ids)}", item.topic)
        title = item_views.top(item, self.group, kicker, news=not self._news)
        top = [way_back("The assignment", "up"), title]
        if self._choosing:
            how = pad(note("Answer it as a pupil should. That answer will count as right."))
            cancel = button("Cancel", "choose")
            asking = item_views.asking(item, self.panel.press, self.panel.refusal(), cancel)
            return [top, how, asking]
        moves = [
            button("Previous", "turn", ids[at - 1]) if at else None,
            button("Next", "turn", ids[at + 1]) if at + 1 < len(ids) else None,
        ]
        if self.work.state is State.DRAFT:
            moves += [
                button("Ask it earlier", "earlier") if at else None,
                button("Remove", "remove", "ask"),
            ]
        why = "Pupils' answers to it will go too."
        sure = are_you_sure("Remove it?", why, "Remove it", "remove")
        noting = fields(
            entry("A note, shown to each pupil with their mark", "note", item.note),
            button("Save the note", "note"),
        )
        news = note(self._news, kind="right", news=self._news) if self._news else None
        return h.div(data_key=item.id)[
            top,
            self._answer(item),
            section("", noting, self.panel.refusal(), news),
            section("", sure if self.asking else row(moves)),
        ]

    def _answer(self, item: Item) -> h.Node:
        if item.is_whole_hand and item.deal:
            said = note(WHOLE_HAND, title=item.gist, kind="tip")
            return [replay(item.deal, -1), pad(said, item.ask().commentary())]
        if not item.is_graded:
            return [item.ask().still(), pad(aside("The coach has not graded this one yet."))]
        question, answer = item.ask(), item.best
        overruling = [
            button("Choose a different answer", "choose", "instead"),
            button("Accept another too", "choose", "too"),
            button(f"Go back to the {question.marked_by}'s", "coach") if item.accepted else None,
        ]
        why = "Any other answer is marked wrong." if item.accepted else item.mark(answer).reason
        if question.marked_by == "author" and not item.accepted:
            why = _coach_allows(item)
        view = item.accepted and item_views.coachs_view(item, answer)
        overruled = h.p[view] if view else None
        working = [overruled, question.working(answer)]
        return [
            question.still() if item.accepted else question.scene(answer, Press()),
            pad(
                None if item.accepted else question.controls(answer, Press()),
                note(why, title=answer_words(item), kind="right"),
                question.commentary(),
                row(overruling) if question.marked_by else None,
                more("How the coach rates each choice", working) if item.is_judgement else working,
            ),
        ]
