"""The form for one block. What is typed is kept as it is typed, and used when it is saved."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

import htpy as h

from oversix.app.classroom.authoring import own_hands
from oversix.app.classroom.model import new_id
from oversix.app.classroom.screens.parts import are_you_sure, way_back
from oversix.app.classroom.screens.teacher.adding_forms import FORMS, Form
from oversix.app.classroom.screens.writer.screen import Screen, drawn, saving
from oversix.app.classroom.writing.checking import MOST_BOXES, checked
from oversix.app.classroom.writing.folder import Folder
from oversix.app.classroom.writing.kinds import CHOICE, DECISION, PLAY, WRITING
from oversix.app.classroom.writing.model import Block, Written
from oversix.engine import serialise
from oversix.engine.games import GAMES
from oversix.engine.notation import read_hand
from oversix.widgets.controls import button, heading, menu, more, pad, row, submit, thinking
from oversix.widgets.felt.cards import arranged
from oversix.widgets.felt.pack import tap_in
from oversix.widgets.panel import Panel, Press

LONGEST_KEPT = 50_000  # of one box: room for a paste that has to be cut down
NOT_BOXES = ("form", "game", "tapped", "place")


class PartScreen(Screen):
    """Its `part` is a block's id, or the kind of a new block."""

    def __init__(self, panel: Panel, folder: Folder, where: Mapping[str, str]) -> None:
        super().__init__(panel, folder, where)
        lesson, self._part = folder.open(self.name).lesson, where["part"]
        self._game, kinds = GAMES[lesson.game], WRITING[lesson.game].kinds
        self._group, new = lesson.group, self._part in kinds
        self._block = (
            Block(self._part, {}, id=new_id(), rules=lesson.rules)
            if new
            else lesson.get(self._part)
        )
        self._kind = kinds[self._block.kind]
        self._tapping = self._discarding = False
        typed = folder.typing(self.name).get(self._part, self._block.form)
        self._values = {**typed, "game": lesson.game}
        self._values |= {"ask": "card"} if self._block.kind == PLAY else {}

    @property
    def _form(self) -> Form:
        return FORMS[self._game](self._group, self._values)

    def _typed(self) -> dict[str, str]:
        return {name: text for name, text in self._values.items() if name not in NOT_BOXES}

    def _keep(self) -> None:
        """Menus alone are not worth calling unsaved work on a new block."""
        typed, saved = self._typed(), self._block.form
        if saved:
            differs = any(text != saved.get(name, "") for name, text in typed.items())
        else:
            boxes = ("hand", *(box.name for box in self._kind.boxes if box.choices is None))
            differs = any(typed.get(name, "").strip() for name in boxes)
        self.folder.keep_typing(self.name, self._part, self._values if differs else None)

    def act_change(self, press: Press) -> None:
        if press.fields.get("form") == self._part:
            sent = list(press.fields.items())[:MOST_BOXES]
            self._values |= {name: text[:LONGEST_KEPT] for name, text in sent if name != "game"}
            self._boxes()  # which settles the menus
            self._keep()

    def act_tap(self, press: Press) -> None:
        self.act_change(press)
        self._tapping, self.panel.press = press.value != "cancel", Press()

    def act_tapped(self, press: Press) -> None:
        whole = self._kind.positioned
        hand = arranged(read_hand(press.picked, size=self._game.hand_size if whole else None), None)
        self._values |= {"hand" if whole else "cards": hand.label, "tapped": secrets.token_hex(4)}
        self._tapping = False
        self._keep()

    def _leave(self, **where: str) -> None:
        self.panel.drop_work()
        self.onward = {"lesson": self.name, "at": self._block.id, **where}

    def act_back(self, press: Press) -> None:
        self.act_change(press)
        self._leave()

    def act_discard(self, press: Press) -> None:
        self.act_change(press)
        self._discarding = press.value == "ask" and self._part in self.folder.typing(self.name)
        if press.value != "no" and not self._discarding:
            self.folder.keep_typing(self.name, self._part, None)
            self._leave()

    def act_save(self, press: Press) -> None:
        self.act_change(press)
        block, own = replace(self._block, form=self._typed()), {b.name for b in self._kind.boxes}
        before = self._block.form
        moved = any(text != before.get(n, "") for n, text in block.form.items() if n not in own)
        if not (self._kind.positioned and (moved or not block.deal)):
            return self._store(block, [])

        def dealt() -> tuple[Block, list[str]]:
            (item,), notes = own_hands.typed(self._group, self._game, block.form, block.id)
            deal = serialise.pack(item.deal)
            return replace(block, deal=deal, right=block.right if deal == block.deal else ()), notes

        return self.panel.later(dealt, lambda made: self._store(*made))

    def _store(self, block: Block, notes: list[str]) -> None:
        block, place = checked(block, self._game), self._values.get("place", "")

        def placed(lesson: Written) -> Written:
            return lesson.holding(block, self._index(lesson, place))

        self.folder.change(self.name, placed)
        self.folder.keep_typing(self.name, self._part, None)
        if self._block.right and not block.right:
            notes = [*notes, "The position has changed, so choose its answer again."]
        self.news, self.panel.say = " ".join(notes), "Saved."
        fresh = block.kind == DECISION and block.deal != self._block.deal
        self._leave(**{"answer": block.id} if fresh else {})

    def _index(self, lesson: Written, place: str) -> int:
        """Among the other blocks. `place` is "start", or the id of the one to follow."""
        ids = [block.id for block in lesson.blocks]
        others = ["start", *(each for each in ids if each != self._block.id)]
        if place in others:
            return others.index(place)
        return ids.index(self._block.id) if self._block.id in ids else len(ids)

    def _places(self) -> h.Node:
        lesson = self.folder.open(self.name).lesson
        kinds, places = WRITING[lesson.game].kinds, {"start": "At the start"}
        for number, block in enumerate(lesson.blocks, 1):
            if block.id != self._block.id:
                places[block.id] = f"After part {number}: {kinds[block.kind].label}"
        at = list(places)[self._index(lesson, self._values.get("place", ""))]
        return menu("Where it goes", "place", places, at) if len(places) > 1 else None

    def _boxes(self) -> h.Node:
        values, boxes = self._values, {box.name: box for box in self._kind.boxes}
        own: dict[str, h.Node] = {name: drawn(box, values) for name, box in boxes.items()}
        if "cards" in own:
            tapping = h.div[own["cards"]], button("Tap them in instead", "tap")
            own["cards"] = h.div(".o6-fields", data_key=values.get("tapped", ""))[tapping]
        if self._block.kind == CHOICE:
            spare = [own.pop(f"{what} {n}") for n in "45" for what in ("answer", "reply")]
            own["right"] = [more("More answers", h.div(".o6-fields")[spare]), own["right"]]
        if not self._kind.positioned:
            return list(own.values())
        ask, *position = cast(list[h.Node], self._form.typed())
        return [None if self._block.kind == PLAY else ask, position, list(own.values())]

    def draw(self) -> h.Node:
        if self._tapping:
            game, cancel = self._game, button("Cancel", "tap", "cancel")
            whose = "South's" if self._kind.positioned else "up to"
            return tap_in(
                self.panel, game, self._group.rules_for(game), "", whose, "tapped", cancel
            )
        sure = are_you_sure("Throw away what is not saved?", "", "Throw it away", "discard")
        buttons = row(submit("Save", "save"), button("Cancel", "discard", "ask"))
        return [
            way_back("The lesson", "back"),
            pad(
                heading("", self._kind.label, news=True),
                saving(self._boxes(), self._places(), key=self._part),
                thinking("Dealing the rest…") if self.panel.busy else None,
                self.panel.refusal(),
                sure if self._discarding else buttons,
            ),
        ]
