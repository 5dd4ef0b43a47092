"""Who is sitting an exam: how far each has got, what looks odd, and what can be done for one."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from math import ceil
from typing import NamedTuple

import htpy as h

from oversix.app.classroom import model
from oversix.app.classroom.model import Assignment, Pupil, Sitting, State
from oversix.app.classroom.screens.parts import badge, dotted, lines, tile, time_words, way_back
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.store import Store
from oversix.app.classroom.store.sittings import Device
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed, sentence
from oversix.widgets.controls import aside, button, entry, fields, heading, note, pad, row, section
from oversix.widgets.panel import Press

NAMES_SHOWN = 30


class Sitter(NamedTuple):
    pupil: Pupil
    admitted: bool
    standing: str
    signs: tuple[str, ...]  # for the teacher to judge: each may be innocent


def _standing(work: Assignment, pupil: Pupil, sitting: Sitting, answers: int) -> str:
    ends, given = sitting.ends(work), counted(answers, "answer")
    if not work.admits(pupil):
        state = "typed their own name, and can't sit it until you let them in"
    elif finished := sitting.finished(work):
        how = "time ran out" if finished == ends else "handed in"
        state = dotted(f"{how} {time_words(finished)}", given)
    elif work.state is State.CLOSED:
        state = "did not sit it"
    elif ends:
        left = ceil((ends - model.clock()).total_seconds() / 60)
        state = dotted(given, f"{counted(left, 'minute')} left")
    else:
        waiting = "not started" if pupil.joined else "not joined"
        state = given if answers or sitting.started else waiting
    extra = f"{counted(sitting.extra, 'minute')} extra" if sitting.extra and work.minutes else ""
    return sentence(dotted(state, extra))


def _signs(
    work: Assignment,
    pupil: Pupil,
    until: datetime,
    devices: Sequence[Device],
    names: dict[str, str],
) -> Iterator[str]:
    """What happened after `until`, when the pupil had finished, has no bearing on the exam."""
    if not work.opened or work.state is State.DRAFT:
        return
    in_time = [each for each in devices if not each.added or each.added <= until]
    own = [each for each in in_time if each.pupil_id == pupil.id]
    since = max(work.opened, pupil.joined_at or work.opened)
    if since > work.opened:
        yield f"Joined {time_words(since)}, after the exam began"
    if len(own) > 1:
        yield f"Signed in on {len(own)} devices"
    if new := [each.added for each in own if each.added and each.added > since]:
        yield f"Signed in on a new device {time_words(max(new))}"
    held = {each.id for each in own}
    if others := {each.pupil_id for each in in_time if each.id in held} - {pupil.id}:
        yield f"Shares a device with {listed(sorted(names[id] for id in others if id in names))}"


def roll(store: Store, work: Assignment) -> list[Sitter]:
    """Everybody for whom the exam is set. Those who need the teacher's eye come first."""
    if not work.exam:
        return []
    pupils, sittings = store.pupils.of(work.class_id), store.sittings.of_exam(work.id)
    devices, names = store.sittings.devices(work.class_id), {p.id: p.name for p in pupils}
    answered = [reply.pupil_id for reply in store.replies.to_assignment(work.id)]

    def sitter(pupil: Pupil) -> Sitter:
        sitting = sittings.get(pupil.id, Sitting())
        finished = sitting.finished(work)
        absent = work.state is State.CLOSED and not finished
        signs = () if absent else _signs(work, pupil, finished or model.clock(), devices, names)
        standing = _standing(work, pupil, sitting, answered.count(pupil.id))
        return Sitter(pupil, work.admits(pupil), standing, tuple(signs))

    sitters = [sitter(pupil) for pupil in pupils if work.is_for(pupil.id)]
    return sorted(sitters, key=lambda each: (each.admitted, not each.signs))


def unlisted(work: Assignment, sitters: Sequence[Sitter]) -> h.Node:
    """Whoever the exam would turn away, with the ways to mend that."""
    typed = [each.pupil for each in sitters if not each.admitted]
    no_list = work.exam and work.listed_only and work.only is None and len(typed) == len(sitters)
    if work.state is State.CLOSED or not (typed or no_list):
        return None
    if not typed:
        how = "Load or type a list under Pupils, or let the pupils join and then come back here."
        empty = note(f"Only names on the list may sit this exam. {how}", title="There is no list")
        return [empty, row(button("Go to Pupils", "tab", "pupils"))]
    shown = typed[:NAMES_SHOWN]  # nobody is let in unseen
    why = (
        f"{listed([pupil.name for pupil in shown])} joined by typing a name, and only names on "
        "the list may sit this exam. Check that each is somebody you know, and is here only once."
    )
    title = "There is no list yet" if no_list else f"{counted(len(typed), 'name')} not on the list"
    label = f"Put {shown[0].name if len(shown) == 1 else f'these {len(shown)}'} on the list"
    ids = " ".join(pupil.id for pupil in shown)
    return [note(why, title=title), row(button(label, "admit", ids))]


def draw_roll(work: Assignment, sitters: Sequence[Sitter]) -> h.Node:
    def line(sitter: Sitter) -> h.Node:
        about = [h.span(".o6-entry-part")[part] for part in (sitter.standing, *sitter.signs)]
        flag = "Not on the list" if not sitter.admitted else "Check" if sitter.signs else ""
        return tile(
            sitter.pupil.name, about, "sitter", sitter.pupil.id, flag and badge(flag, "warm")
        )

    if not sitters or (work.state is State.DRAFT and not work.minutes):
        return None
    uses = "give extra time or hand a paper back" if work.minutes else "hand a paper back"
    tip = None if work.state is State.CLOSED else aside(f"Tap a name to {uses}.")
    title = "Who sat it" if work.state is State.CLOSED else "Who is sitting it"
    return section(title, tip, h.div(".o6-plain")[lines(map(line, sitters))])


class SitterScreen(Screen):
    def __init__(self, outer: Screen, work_id: str, pupil_id: str) -> None:
        super().__init__(outer.panel, outer.store, outer.class_id)
        self._work_id, self._pupil_id = work_id, pupil_id
        self._drawn: Sitter | None = None

    @property
    def work(self) -> Assignment:
        return self.store.assignments.get(self._work_id)

    @property
    def sitter(self) -> Sitter:
        for each in roll(self.store, self.work):
            if each.pupil.id == self._pupil_id:
                return each
        raise BadInput("That pupil is no longer sitting this exam.")

    def look(self) -> bool:
        try:
            return self.sitter != self._drawn
        except BadInput:  # the drawing says why
            return True

    def act_admit(self, press: Press) -> None:
        self.store.sittings.admit(self.class_id, [self._pupil_id])

    def act_extra(self, press: Press) -> None:
        self.store.sittings.allow_extra(self.sitter.pupil, self.work, press.fields.get("extra", ""))
        self.panel.say = self.sitter.standing

    def act_hand_back(self, press: Press) -> None:
        if self.work.takes_answers:
            self.store.replies.hand_back(self.sitter.pupil, self.work)

    def draw(self) -> h.Node:
        work, sitter = self.work, self.sitter
        self._drawn, pupil = sitter, sitter.pupil
        sitting = self.store.sittings.of_pupil(pupil.id).get(work.id, Sitting())
        box = entry("Extra minutes, in all", "extra", str(sitting.extra or ""), number=True)
        late = "If their time has run out, the minutes that you add start from now."
        extra = [
            aside(f"Everybody has {counted(work.minutes or 0, 'minute')}. {late}"),
            fields(box, button("Save", "extra")),
        ]
        handed_in = sitting.handed_in and work.takes_answers
        return [
            way_back("The exam", "up"),
            pad(
                heading(work.title, pupil.name, news=True),
                note(*sitter.signs, title=sitter.standing, kind="score"),
                extra if work.minutes and work.state is not State.CLOSED else None,
                self.panel.refusal(),
                row(
                    None if sitter.admitted else button("Put them on the list", "admit", main=True),
                    button("Hand the paper back", "hand_back") if handed_in else None,
                ),
            ),
        ]
