"""The page that moves a learner's record: a personal link, a saved file, or a second record."""

import htpy as h

from oversix.app import caller
from oversix.app.tables.game import carried_over
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.engine.words import counted
from oversix.exercises.progress import offer_record
from oversix.exercises.questions.question import key_of, kind_named, question_from
from oversix.exercises.records import Learner, importing, merging
from oversix.exercises.records.importing import Export
from oversix.exercises.records.invitations import Links
from oversix.exercises.records.tables import TableLog
from oversix.exercises.score_pad import page as score_pad
from oversix.exercises.score_pad.games import SHEETS
from oversix.exercises.session import my_rules
from oversix.exercises.session.visit import Remembering
from oversix.exercises.study.skills import SKILLS, TOPICS
from oversix.widgets.controls import aside, button, heading, note, pad, row, section, upload
from oversix.widgets.invitation import invitation
from oversix.widgets.panel import Press

LINK, FILE, MERGE = "link", "file", "merge"


def check_usable(export: Export) -> None:
    """What the pages will later make of it, so that a bad file can't break them for good."""
    for number, answer in enumerate(export.answers, 1):
        try:
            key_of(answer.question, answer.key)
            if not answer.right and kind_named(answer.question["kind"]):  # it will be asked again
                _ = question_from(answer.question).gist, (SKILLS | TOPICS)[answer.skill]
        except Exception:  # a question's arguments could be anything
            raise BadInput(
                f"Answer {number} in that record is to a question that can't be asked here. "
                "It may have been saved by a newer oversix."
            ) from None
    for place in (place for place in export.places if place.name == my_rules.PLACE):
        for game in GAMES:
            if not isinstance(chosen := place.state.get(game, {}), dict):
                raise BadInput("The table's rules in that record can't be read.")
            my_rules.MyRules.standard(game).with_choices(chosen)
    for place in (place for place in export.places if place.name == score_pad.PLACE):
        try:
            for data in place.state["sheets"]:
                _ = SHEETS[data["game"]].from_data(data).match
            for older in place.state.get("older", []):
                _ = older["game"], older["players"], older["teams"], older["winner"]
        except Exception:
            raise BadInput("The score pad in that record can't be read.") from None
    carried_over.check(export.dailies)


def _called(name: str) -> str:
    return f"{name}'s record" if name else "the record with no name"


class MyRecord(Remembering):
    """Where a learner gets their personal link, adds a saved record, or makes two into one."""

    def __init__(self) -> None:
        self._code: dict[str, str] = {}  # by learner, and only once it has been asked for
        self._part = self._done = ""  # where the last press was, and what came of it
        self._asking: str | Export | Learner = ""  # what is waiting for a yes
        super().__init__()

    def handle(self, act: str, press: Press) -> None:
        self._done = ""
        super().handle(act, press)

    def _did(self, words: str) -> None:
        self._asking, self._done, self.say = "", words, words

    def act_show(self, press: Press) -> None:
        self._part, self._asking = LINK, ""
        records, learner = self.visit.records, self.visit.enrol(self)
        held, host = caller.invitations(records), caller.is_host(records)
        self._code = {learner.id: Links(records).show(learner.id, held, host=host)}

    def act_replace(self, press: Press) -> None:
        self._part = LINK
        if self._asking == LINK and press.value == "yes" and self.visit.learner:
            Links(self.visit.records).withdraw(self.visit.learner.id, self.visit.tokens)
            self.act_show(press)
            self._did("This is your new link. The old one has stopped working.")
        else:
            self._asking = LINK

    def act_save(self, press: Press) -> None:
        offer_record(self)

    def act_upload(self, press: Press) -> None:
        self._part, self._asking = FILE, ""
        importing.check_size(press.file_size)
        export = importing.read_export(press.file)
        check_usable(export)
        self._asking = export

    def act_add(self, press: Press) -> None:
        if not isinstance(export := self._asking, Export):
            return
        learner = self.visit.enrol(self)
        new = merging.add(self.visit.records, learner.id, export.answers, export.places)
        if export.name and not learner.name:
            self.visit.give_name(self, export.name)
        self.visit.read_afresh()
        had = len(export.answers) - new
        dailies = carried_over.add(TableLog(self.visit.records), learner.id, export.dailies)
        also = f" and {counted(dailies, 'daily deal')}" if dailies else ""
        already = f" You had {had} already." if had else ""
        self._did(f"Added {counted(new, 'answer')}{also}.{already}")

    def act_merge(self, press: Press) -> None:
        self._part, other = MERGE, self.visit.others().get(press.value)
        if other and self.visit.learner and self._asking == other:
            self._asking = ""
            merging.merge(self.visit.records, self.visit.learner.id, other.id)
            self.visit.identify()
            self.visit.read_afresh()
            self._did("The two records are one now.")
        else:
            self._asking = other or ""

    def act_cancel(self, press: Press) -> None:
        self._asking = ""

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Looking up your record…")
        learner, answers = self.visit.learner, counted(len(self.visit.answers()), "answer")
        whose = f"{learner.name}: {answers}." if learner and learner.name else f"{answers} so far."
        parts = [self._link(), self._elsewhere()] if learner else [self._elsewhere(), self._link()]
        held = whose if learner else "This device has no record yet."
        top = pad(heading("", "Keep your record"), h.p[held])
        ways = parts if self.visit.has_server else self._by_file()
        return [top, self.unsaved(), ways, self._file(), self._merge()]

    def _by_file(self) -> h.Node:
        return section(
            "From one phone to another",
            h.p["Each device keeps its own record. A saved one is also your spare copy."],
            h.ol[
                h.li["On the phone that has your record, press “Save everything”."],
                h.li["Send the file to the other, by email or in a chat."],
                h.li["Open this page there, and add the file below."],
            ],
            row(button("Save everything", "save", main=True)) if self.visit.learner else None,
        )

    def _outcome(self, part: str) -> h.Node:
        if part != self._part:
            return None
        return self.refusal() or (self._done and note(self._done, kind="right", news=self._done))

    def _question(self, title: str, text: str, yes: h.Node) -> h.Node:
        return [note(text, title=title, news=title), row(yes, button("No, go back", "cancel"))]

    def _link(self) -> h.Node:
        code = self._code.get(self.visit.learner.id if self.visit.learner else "")
        body: h.Node
        if self._asking == LINK:
            body = self._question(
                "Replace your link?",
                "The old link and code stop working, and every device but this one is signed out.",
                button("Yes, replace it", "replace", "yes", main=True),
            )
        elif code:
            body = [
                h.p["Point your other phone's camera at this, or send yourself the link."],
                aside(caller.reach_words()),
                invitation(f"{caller.personal_address()}/{code}"),
                note(
                    "Write this code down. If the address ever changes, go to the new one with /me "
                    "at the end, and type it there.",
                    "Keep it to yourself: whoever has it can be you here.",
                    title=code,
                    news=code,
                ),
                row(button("Replace my link…", "replace")),
            ]
        else:
            body = [
                h.p[
                    "It brings your record to another phone, or back to this one if it forgets you."
                ],
                row(button("Show my link", "show", main=bool(self.visit.learner))),
            ]
        return section("Your personal link", self._outcome(LINK), body)

    def _elsewhere(self) -> h.Node:
        typing = h.a(class_=["o6-button", {"o6-main": not self.visit.learner}], href="/me")
        return section(
            "A record on another phone",
            h.p["Open this page on that phone, and press “Show my link”."],
            row(typing["Type my personal code"]) if caller.is_served() else None,
        )

    def _file(self) -> h.Node:
        body: h.Node
        if isinstance(export := self._asking, Export):
            body = self._question(
                f"Add {_called(export.name)} to yours?",
                f"It has {counted(len(export.answers), 'answer')}. None is counted twice. Games at "
                "a table and your place in a class stay where they were.",
                button("Yes, add it", "add", main=True),
            )
        else:
            progress = h.a(href="../app/progress.ipynb")["your progress page"]
            how = h.p[
                "“Save everything”, on ", progress, ", makes a file that any oversix can add."
            ]
            body = [
                how if self.visit.has_server else None,
                upload("Add a saved record", importing.MOST_BYTES),
            ]
        return section("A record in a file", self._outcome(FILE), body)

    def _merge(self) -> h.Node:
        others = self.visit.others() if self.visit.learner else {}
        body: h.Node = None
        if isinstance(other := self._asking, Learner):
            body = self._question(
                f"Make {_called(other.name)} part of yours?",
                "Its answers, games and classes become yours. That can't be undone.",
                button("Yes, both are mine", "merge", other.id, main=True),
            )
        elif others:
            body = [
                h.p["If one of these is you as well, you can make the two records into one."],
                row([button(who.name or "Guest", "merge", id) for id, who in others.items()]),
            ]
        outcome = self._outcome(MERGE)
        return section("Others on this device", outcome, body) if body or outcome else None

    def describe(self) -> str:
        return "Your personal link, and adding another record to yours"
