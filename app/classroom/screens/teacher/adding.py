"""Adding to a draft: lessons, the bank, the quizzes, and the teacher's own hands."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import htpy as h

from oversix.app.classroom.authoring import boards, own_hands, sources, whole_hands
from oversix.app.classroom.authoring.assigning import keys_used
from oversix.app.classroom.authoring.conditions import terms_of
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Reading
from oversix.app.classroom.screens.parts import ticks, way_back
from oversix.app.classroom.screens.teacher.adding_forms import FORMS, Form
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.engine.bridge import files
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES, GAMES, WHIST
from oversix.engine.notation import read_hand
from oversix.engine.words import LONGEST_TEXT, counted
from oversix.exercises.study.course import Lesson
from oversix.exercises.to_order.search import understood
from oversix.widgets.controls import (
    aside,
    button,
    columns,
    fields,
    heading,
    more,
    note,
    pad,
    row,
    submit,
    thinking,
    upload,
)
from oversix.widgets.felt.cards import arranged
from oversix.widgets.felt.pack import tap_in
from oversix.widgets.panel import Press

SOURCES = {
    "lessons": "Lessons",
    "bank": "Practice hands",
    "quiz": "Quizzes",
    "typed": "My own hand",
    "order": "Dealt to order",
    "whole": "A whole hand",
    "file": "A PBN or LIN file",
}
AUTHORS = "The author's answers are the key, and pupils read the commentary once they answer."
COMPUTERS = "Where the file has no calls or lead, the computer makes them."
SEEN_FIRST = "You can look through the questions before you give them out."
Found = tuple[list[Item], list[str]]  # and what the teacher should know about them
OnAdded = Callable[[Sequence[str]], object]


class AddingScreen(Screen):
    def __init__(
        self, outer: Screen, work_id: str, course: Sequence[Lesson], added: OnAdded
    ) -> None:
        super().__init__(outer.panel, outer.store, outer.class_id)
        self._work_id, self._course, self._added = work_id, course, added
        self._boards: files.Boards | None = None
        self._deals: list[list[files.Board]] = []
        self._tapping = self._fetching = False
        held = self.store.assignments
        earlier = [item for work in held.of(self.class_id)[-2:] for item in held.items(work.id)]
        self._values = {"game": earlier[-1].game if earlier else WHIST, "source": "bank"}

    @property
    def form(self) -> Form:
        return FORMS.get(self._values["game"], FORMS[WHIST])(self.group, self._values)

    def _take(self, press: Press) -> None:
        game, source = self._values["game"], self._values["source"]
        self._values |= {
            name: text[: LONGEST_TEXT + 1]
            for name, text in press.fields.items()
            if name != "text" and not name.startswith("lesson ")
        }
        if self.form.settle("game", GAME_NAMES) != game:  # the other game's cards mean nothing
            self._values = {name: self._values[name] for name in ("game", "source")}
        if self._values.get("source") == "whole" != source and press.value == "source":
            self._values["count"] = "1"  # the last count was of single questions
        self._fields()

    def act_change(self, press: Press) -> None:
        if not press.value.startswith("lesson "):
            return self._take(press)
        work, page = self.store.assignments.get(self._work_id), press.value.removeprefix("lesson ")
        pages = {lesson.page for lesson in work.lessons} - {page}
        pages |= {page} if press.value in press.fields else set()
        lessons = tuple(Reading(e.page, e.title) for e in self._course if e.page in pages)
        offered = {each.page for each in self._course}  # a co-teacher's own lesson is not
        lessons += tuple(each for each in work.lessons if each.page not in offered)
        return self.store.assignments.save(replace(work, lessons=lessons))

    def act_tap(self, press: Press) -> None:
        self._take(press)
        self._tapping, self.panel.press = press.value != "cancel", Press()

    def act_tapped(self, press: Press) -> None:
        hand = arranged(read_hand(press.picked, size=GAMES[self.form.game].hand_size), None)
        self._values |= {"hand": hand.label, "tapped": secrets.token_hex(4)}
        self._tapping = False

    def act_upload(self, press: Press) -> None:
        files.check_size(press.file_size)
        self._read(press.file)

    def act_paste(self, press: Press) -> None:
        if not (text := press.fields.get("text", "")).strip():
            raise BadInput("Choose a file, or paste some text first.")
        self._read(text)

    def _read(self, data: bytes | str) -> None:
        def opened(read: files.Boards) -> None:
            self._boards, self._deals, self._fetching = read, boards.deals_in(read), False
            self._values |= {"first": "1", "count": "30" if len(self._deals) > 20 else "20"}
            self._values.pop("board", None)

        self._fetching = True
        self.panel.later(lambda: files.read(data), opened)

    def act_shut(self, press: Press) -> None:
        self._boards = None

    def act_fetch(self, press: Press) -> None:
        self._take(press)
        find, self._fetching = self._finder(), True
        self.panel.later(find, self._keep)

    def _finder(self) -> Callable[[], Found]:
        self.form.count()  # which settles it
        group, values, random = self.group, dict(self._values), Random()
        game, source, count = values["game"], values["source"], int(values["count"])
        used, seed = keys_used(self.store, self.class_id), secrets.token_hex(8)

        def some(items: list[Item], *notes: str) -> Found:
            short = f"Only {counted(len(items), 'new question')} of that kind could be found."
            return items, [*notes, short] if len(items) < count else [*notes]

        if source == "bank":
            skill, level = values["skill"], int(values["level"]) or None
            return lambda: some(sources.from_bank(group, skill, level, count, random, used))
        if source == "quiz":
            terms = values["about"], values["topic"], int(values["quiz_level"])
            return lambda: some(sources.from_quiz(group, game, *terms, count, random, used))
        if source == "typed":
            return lambda: own_hands.typed(group, game, values, seed)
        if source == "order":
            taken = f"Dealt to this order: {understood(game, values.get('wishes', ''))}"
            return lambda: some(own_hands.ordered(group, game, values, count, seed), taken)
        if source == "whole":
            return lambda: whole_hands.dealt(group, game, values, count, seed)
        if source != "file" or self._boards is None:
            raise BadInput("Choose a file first.")
        first = int(values["first"]) - 1
        deals, held = (
            self._deals[first : first + count],
            self.store.assignments.items(self._work_id),
        )
        return lambda: boards.from_boards(group, deals, values["board"], held)

    def _keep(self, found: Found) -> None:
        (items, notes), self._fetching = found, False
        if not items:
            why = notes[0] if self._values["source"] == "file" else "Try another level or topic."
            raise BadInput(f"That gave no new questions. {why}")
        self.store.assignments.add(self.store.assignments.get(self._work_id), items)
        self._values.pop("hand", None)
        self.finished, self.panel.say = True, f"{counted(len(items), 'question')} added."
        self._added(notes)

    def draw(self) -> h.Node:
        if self._tapping:
            game, cancel = GAMES[self.form.game], button("Cancel", "tap", "cancel")
            rules = self.form.group.rules_for(game)
            return tap_in(self.panel, game, rules, "South's hand", "its", "tapped", cancel)
        busy = self.panel.busy and self._fetching
        return [
            way_back("The assignment", "up"),
            pad(
                heading("", "What would you like to add?", news=True),
                self._fields(),
                thinking("Working on it…") if busy else None,
                self.panel.refusal(),
            ),
        ]

    def _fields(self) -> h.Node:
        form = self.form
        offered = {k: v for k, v in SOURCES.items() if k != "file" or form.reads_files}
        top = [form.switch("Game", "game", GAME_NAMES), form.switch("From", "source", offered)]
        source = self._values["source"]
        if source == "lessons":
            own = [self._lessons(form.game), row(button("Done", "up", main=True))]
        elif source == "file":
            own = self._file(form)
        else:
            terms = aside(f"For this class: {terms_of(form.group, form.game)}.")
            label = "Add this hand" if source == "typed" else "Add them"
            own = [getattr(form, source)(), terms, row(submit(label, "fetch"))]
        return [top, fields(own, key=form.game + source)]

    def _lessons(self, game: str) -> h.Node:
        titles = {each.page: each.title for each in self._course if each.game == game}
        chosen = [lesson.page for lesson in self.store.assignments.get(self._work_id).lessons]
        return ticks("Tick each lesson to set", "lesson ", titles, chosen)

    def _file(self, form: Form) -> list[h.Node]:
        if (read := self._boards) is None:
            area = h.textarea(name="text", rows=3, spellcheck="false")
            return [
                upload("The file", files.MOST_BYTES),
                h.label(".o6-field")[h.span["Or paste its text, or a hand-viewer link"], area],
                row(submit("Read what I pasted", "paste")),
            ]
        warnings = fields([aside(warning) for warning in read.warnings[:20]])
        deals = counted(len(self._deals), "deal")
        repeats = f"That is {deals}, at more than one table. Each is asked once."
        repeats = repeats if len(self._deals) < len(read) else ""
        starts = {str(at): tables[0].label for at, tables in enumerate(self._deals, 1)}
        ask = form.menu("On each board, ask for", "board", boards.asks_for(read.boards))
        return [
            note(repeats, title=f"{counted(len(read), 'board')} read", kind="right", news="boards"),
            more(counted(len(read.warnings), "warning"), warnings) if read.warnings else None,
            ask,
            columns(form.menu("Start at", "first", starts), form.count("Boards, at most")),
            aside(AUTHORS if self._values["board"] == "lesson" else COMPUTERS, f" {SEEN_FIRST}"),
            row(submit("Add them", "fetch"), button("Another file", "shut")),
        ]
