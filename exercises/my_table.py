"""The page on which a learner says, once, how their own table plays."""

import re
from collections.abc import Callable

import htpy as h

from oversix.engine.bridge.system import PRESETS
from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.exercises.bridge.convention_card import printed_card
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.session.visit import Remembering
from oversix.exercises.study.next_step import link
from oversix.widgets.controls import aside, button, fields, pad, row, section, tabs
from oversix.widgets.house_rules import house_rules, system_form
from oversix.widgets.panel import Press

OUR_PAGE = re.compile(r"(app|exercises|lessons)(/[\w-]+)+\.ipynb")
FOLLOWED = "Practice, the quizzes, the coach, new games and the score pad go by what you choose."


def _whist(mine: MyRules) -> h.Node:
    return [
        section("The bidding", house_rules(mine.bidding)),
        section("House rules", house_rules(mine.rules)),
    ]


def _bridge(mine: MyRules) -> h.Node:
    return [
        section(
            "Your bidding system",
            system_form(mine.bidding),
            row(button("Print my convention card", "print")),
        ),
        section("Keeping score", house_rules(mine.rules)),
    ]


FORMS: dict[str, Callable[[MyRules], h.Node]] = {WHIST: _whist, BRIDGE: _bridge}


class MyTable(Remembering):
    """Chooses the house rules, scoring and system that the other pages follow."""

    def __init__(self) -> None:
        self._back = ""
        self._before: MyRules | None = None  # for taking back a return to the standard rules
        self._saved = False
        super().__init__(WHIST)

    @property
    def _mine(self) -> MyRules:
        return self.visit.my_rules(self.game)

    def arrive(self) -> None:
        asked = self.visit.fragment or self.visit.query.get("game", "")
        self.game = asked if asked in GAME_NAMES else WHIST
        back = self.visit.query.get("back", "")
        self._back = back if OUR_PAGE.fullmatch(back) else ""

    def _keep(self, mine: MyRules) -> None:
        self.visit.keep_rules(self, self.game, mine)
        self._before, self._saved = None, not self.visit.trouble
        self.say = "Saved." if self._saved else ""

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self.game, self._before, self._saved = press.value, None, False
            self.show_address({"game": self.game, "back": self._back})

    def act_change(self, press: Press) -> None:
        """Only the menu that was touched, since another tab may have changed the others."""
        self._keep(self._mine.with_choices({press.value: press.fields.get(press.value)}))

    def act_preset(self, press: Press) -> None:
        if (
            press.value in PRESETS
            and self._mine.bidding.stored_as == PRESETS[press.value].stored_as
        ):
            self._keep(self._mine._replace(bidding=PRESETS[press.value]))

    def act_standard(self, press: Press) -> None:
        before = self._mine
        self._keep(MyRules.standard(self.game))
        self._before = before

    def act_undo(self, press: Press) -> None:
        if self._before:
            self._keep(self._before)

    def act_print(self, press: Press) -> None:
        mine, learner = self.visit.my_rules(BRIDGE), self.visit.learner
        self.offer_print(printed_card(mine.bidding, mine.rules, learner.name if learner else ""))

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Finding your rules…")
        mine = self._mine
        if self._back:
            onward = [link(f"{self._back}#{self.game}", "Back to where I was", main=True)]
        else:
            practice = link(f"exercises/practice.ipynb#{self.game}", "Practise", main=True)
            onward = [practice, link(f"app/table.ipynb#{self.game}", "Play a game")]
        reset = button("Use the standard rules", "standard") if mine.changes else None
        saved = "Saved." if self._saved else "Each change is saved as you make it."
        return [
            tabs(GAME_NAMES, self.game, "game"),
            self.unsaved(),
            pad(h.p(".o6-plain")[FOLLOWED], aside(saved)),
            h.div(data_key=self.game)[FORMS[self.game](mine)],
            section(
                "",
                fields(
                    row(onward, reset, button("Undo", "undo") if self._before else None),
                    aside("Lessons and the daily deal keep to the standard rules, and say so."),
                ),
            ),
        ]

    def describe(self) -> str:
        return "The rules at my table, for Bid Whist and Bridge"
