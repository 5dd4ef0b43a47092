"""A game's course drawn as a path, with the next step laid on the felt above it."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import htpy as h

from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.engine.notation import read_hand
from oversix.exercises.session.visit import Place
from oversix.exercises.study.course import Lesson, State, lesson_due, state_of
from oversix.exercises.study.next_step import Step, link
from oversix.exercises.study.skills import SKILLS, TOPICS, practice_page
from oversix.widgets.controls import felt
from oversix.widgets.felt.cards import card

PLACEMENT = "exercises/placement.ipynb"
EMBLEMS: dict[str, str] = {WHIST: "BJ ♥A ♠2", BRIDGE: "♠A ♥K ♣Q"}


def tally(lessons: Sequence[Lesson], places: Mapping[str, Place]) -> str:
    states = [state_of(lesson, places) for lesson in lessons if lesson.number]
    known = f", {states.count(State.KNOWN)} known already" if State.KNOWN in states else ""
    return f"{states.count(State.DONE)} of {len(states)} lessons done{known}"


def next_on_felt(game: str, step: Step) -> h.Element:
    cards = h.div(".o6-emblem", aria_hidden="true")[[card(c) for c in read_hand(EMBLEMS[game])]]
    words = h.div[h.p(".o6-kicker")["Your next step"], h.p[step.why]]
    return felt(h.div(".o6-next")[cards, words, link(step.page, step.label, main=True)])


def _state_words(lesson: Lesson, places: Mapping[str, Place]) -> str:
    state = state_of(lesson, places)
    if state is State.BEGUN:
        return "{finished} of {of} answered".format_map(places[lesson.page])
    return {State.DONE: "Done", State.KNOWN: "You know this"}.get(state, "")


def _marker(lesson: Lesson, state: State, *, due: bool = False) -> h.Element:
    """A little card: face up until its lesson is behind you."""
    look = {"o6-marker": True, f"o6-{state}": True, "o6-due": due}
    return h.span(class_=look, aria_hidden="true")[lesson.number or "★"]


def _stop(lesson: Lesson, places: Mapping[str, Place], due: bool, skill: str | None) -> h.Element:
    state, practise = state_of(lesson, places), None
    if skill and state.is_behind:
        verb, label = "Practise" if skill in SKILLS else "Quiz", (SKILLS | TOPICS)[skill].label
        address = f"../{practice_page(skill)}"
        practise = h.a(".o6-practise", href=address, aria_label=f"{verb}: {label}")[verb]
    words = h.span[h.b[lesson.title], h.small[_state_words(lesson, places) or lesson.outline]]
    return h.li(class_={"o6-behind": state.is_behind}, data_key=lesson.page)[
        h.a(href=f"../{lesson.page}", aria_current="step" if due else None)[
            _marker(lesson, state, due=due), words
        ],
        practise,
    ]


def path(lessons: Sequence[Lesson], places: Mapping[str, Place]) -> h.Node:
    """One game's lessons. Each that is behind the learner leads on to its practice."""
    due, met, skills = lesson_due(lessons, places), set[str](), {}
    for lesson in lessons:
        own = [skill for skill in lesson.skills if skill in SKILLS | TOPICS]
        skills[lesson] = min(own, key=met.__contains__, default=None)  # a new one, if it has one
        met.update(own)
    further = min((each.number for each in lessons if each.goes_further and each.number), default=0)

    def stage(lesson: Lesson) -> str:
        if not lesson.number:
            return "From your teacher"
        if 0 < further <= lesson.number:
            return "Going further"
        return f"{GAME_NAMES[lesson.game]} from the start"

    stages = [
        h.div(".o6-path.o6-plain", data_key=title)[
            h.h2[title], h.ol[[_stop(each, places, each == due, skills[each]) for each in group]]
        ]
        for title, group in groupby(lessons, stage)
    ]
    return h.div(".o6-stages")[stages]


def strip(lessons: Sequence[Lesson], places: Mapping[str, Place]) -> h.Element:
    """The same path at a glance: only the little cards."""

    def one(lesson: Lesson) -> h.Element:
        name = ": ".join(filter(None, (lesson.title, _state_words(lesson, places))))
        marker = _marker(lesson, state_of(lesson, places))
        return h.a(href=f"../{lesson.page}", title=name, aria_label=name)[marker]

    return h.div(".o6-strip")[map(one, lessons)]
