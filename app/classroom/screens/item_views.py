"""An item on a page: being asked, answered with no mark, and marked."""

from dataclasses import replace

import htpy as h

from oversix.app.classroom.authoring.conditions import in_force
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.exercises.questions.feedback import feedback
from oversix.widgets.controls import aside, heading, more, note, pad, row
from oversix.widgets.panel import Press


def top(item: Item, group: Class, kicker: str, *, news: bool = True) -> h.Node:
    terms = in_force(item, group)
    return pad(heading(kicker, item.prompt, news=news), aside(terms) if terms else None)


def asking(
    item: Item, press: Press, notes: h.Node, *buttons: h.Node, verb: str = "Check"
) -> h.Node:
    """The press that answers says which item it was made on, in case another has gone up since."""
    question = item.ask()
    return [
        h.input(type="hidden", name="item", value=item.id),
        question.scene(None, press),
        pad(question.controls(None, press), notes, row(question.buttons(verb), buttons)),
    ]


def teachers_note(item: Item) -> h.Node:
    return note(item.note, title="From your teacher", kind="teacher") if item.note else None


def coachs_view(item: Item, answer: str) -> str:
    """Nothing where an author marks it, since the working then has the coach's view."""
    return "" if item.ask().marked_by == "author" else item.ask().mark(answer).reason


def marked(item: Item, answer: str, *onward: h.Node, credit: str = "") -> h.Node:
    question, mark = item.ask(), item.mark(answer)
    if isinstance(question, WholeHand):
        earned = "" if mark.right else f"That earns {mark.earns(hinted=False):.0%}."
        verdict, review = feedback(mark, credit=earned), question.review(answer)
        remarks = question.remarks and more("What the author says", question.commentary())
        return pad(verdict, review, teachers_note(item), row(onward), remarks)
    working, words = question.working(answer), question.commentary()
    if item.accepted:  # the cards would show the coach's choice, which no longer counts
        said = None if mark.right else h.p[f"You chose {item.words(answer)}."]
        otherwise = more("What the coach thought", h.p[coachs_view(item, answer)], working)
        verdict = feedback(mark, credit=credit)
        authors = words and more("What the author says", words)
        below: h.Node = teachers_note(item), row(onward), authors, item.is_judgement and otherwise
        return [question.still(), pad(said, verdict, below)]
    verdict, second = feedback(mark, working, credit=credit), None
    if question.marked_by == "author":
        chose = "" if mark.right else f"You chose {item.words(answer)}. "
        verdict = feedback(replace(mark, reason=chose + mark.reason))
        second = working and more("What our coach thinks", working)
    below = teachers_note(item), words, row(onward), second
    return [
        question.scene(answer, Press()),
        pad(question.controls(answer, Press()), verdict, below),
    ]
