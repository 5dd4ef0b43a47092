"""The daily deal's page: today's deal, the days before, and the comparison afterwards."""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

import htpy as h

from oversix.app.tables.game import daily
from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.settings import CUSTOMS, Settings
from oversix.app.tables.game.state import lead
from oversix.app.tables.screens.comparison import Result, beside_expert, everyone, results
from oversix.app.tables.screens.scene import Scene, lying, result_for
from oversix.app.tables.screens.seated import Seated
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES, WHIST, read_game
from oversix.engine.words import counted, figure
from oversix.exercises.records.tables import Listing
from oversix.exercises.session.my_rules import changes_in
from oversix.exercises.session.rules_line import rules_line
from oversix.widgets.controls import (
    aside,
    button,
    copyable,
    entry,
    fields,
    heading,
    more,
    note,
    pad,
    row,
    section,
    tabs,
    thinking,
)
from oversix.widgets.panel import Press

RECHECK = 2  # seconds between looks at who else has finished
SEEN_BY_OTHERS = "Others who have played it on this oversix will see your name and score."


class DailyDeal(Seated):
    """One deal a day in each game, the same for everyone."""

    link_kind = "daily"

    def __init__(self) -> None:
        self._results: list[Result] = []
        self._read_at = 0.0
        super().__init__(WHIST)

    def _tries(self) -> dict[date | None, Listing]:
        return {each.day: each for each in self.log.dailies(self.me, self.game)}

    def shared(self) -> dict[str, Any]:
        """The day and no cards, since others have yet to play them."""
        day = self.state.day if self.table else daily.today()
        return {"day": str(day), "game": self.game}

    def follow(self, data: Mapping[str, Any]) -> None:
        self.game, day = read_game(data["game"]), date.fromisoformat(data["day"])
        self.act_day(Press(str(day)))

    def arrive(self) -> None:
        if self.followed_link():
            return
        asked = self.visit.fragment or self.visit.query.get("game", "")
        self.game = asked if asked in GAME_NAMES else WHIST
        day = daily.today()
        with suppress(ValueError):
            day = date.fromisoformat(self.visit.query.get("day", ""))
        if begun := self._tries().get(day):
            self.go_to(LiveTable(self.log, begun.id))

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self.go_to(None)
            self.game = press.value
            self.show_address({"game": self.game})

    def act_day(self, press: Press) -> None:
        try:
            day = date.fromisoformat(press.value)
        except ValueError:
            raise BadInput("Choose a day from the list.") from None
        self.go_to(daily.begin(self.log, self.visit.enrol(self).id, self.game, day))
        self._read_at = 0.0
        self.show_address({"game": self.game, "day": day})

    def act_name(self, press: Press) -> None:
        super().act_name(press)
        self._read_at = 0.0

    def picture(self) -> object:
        day = self.state.day if self.table and self.state.points is not None else None
        if day and time.monotonic() > self._read_at + RECHECK:
            self._read_at = time.monotonic()
            self._results = results(self.visit.records, self.game, day)
        return super().picture(), day and (daily.expert(self.game, day).done(), self._results)

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Shuffling…")
        with self.visit.carefully():
            top = self.about_link, tabs(GAME_NAMES, self.game, "game")
            share = self.sharing("deal", "Your friend gets their own try at it.")
            return [top, self._screen(), self._rules_line(), share]
        return self.unsaved()

    def _rules_line(self) -> h.Node:
        usual = Settings(self.game, CUSTOMS[self.game].daily_rules)
        if not changes_in(*self.visit.my_rules(self.game).agreed):
            return None
        rules = " and ".join(map(str, usual.agreed))
        return rules_line(
            self.game, f"Everyone plays the daily deal by {rules}, whatever theirs are."
        )

    def _screen(self) -> h.Node:
        if self.table is None or (scene := self.scene()) is None:
            return self._days()
        self.take_note()
        if scene.hand.deal.over and not lying(self.state)[0]:
            leave = button("Back to the result", "review")
            return self.draw_review(leave) or self._comparison(scene)
        return self.draw_hand(scene)

    def _days(self) -> h.Node:
        tries, today = self._tries(), daily.today()

        def standing(day: date) -> str:
            if day not in tries:
                return "Not played"
            points = tries[day].points
            return "Begun" if points is None else f"Your side: {figure(points, signed=True)}"

        recent = {today - timedelta(ago) for ago in range(1, daily.DAYS_OFFERED + 1)}
        past = [
            h.button(".o6-tile", type="button", data_act="day", value=str(day))[
                h.b[f"{day:%A} {daily.day_words(day)}"], h.span[standing(day)]
            ]
            for day in sorted((recent | set(filter(None, tries))) - {today}, reverse=True)
        ]
        labels = {"Not played": "Play today's deal", "Begun": "Go on with it"}
        label = labels.get(standing(today), "See how you did")
        return pad(
            heading(
                f"The daily deal · {daily.day_words(today)}",
                "Everyone gets these cards today, in the same seat.",
            ),
            h.p["Your first try counts, with no hints and nothing taken back."],
            self.refusal(),
            row(button(label, "day", str(today), main=True)),
            self._streak(),
            aside(SEEN_BY_OTHERS) if self.visit.has_server else None,
            more("Past days", h.div(".o6-tiles")[past]),
        )

    def _streak(self) -> h.Node:
        run = daily.streak(self._tries().values())
        return h.p[h.b[f"Your streak: {counted(run, 'day')}."]] if run else None

    def _comparison(self, scene: Scene) -> h.Node:
        day, points = self.state.day, lead(scene.hand.deal)
        assert day
        back = button("Other days", "game", self.game)
        return [
            pad(
                heading(f"{GAME_NAMES[self.game]} · {daily.day_words(day)}", ""),
                result_for(self.state, self.me),
                row(button("Review this hand", "review", "0", main=True), back),
            ),
            section("The expert in your seat", self._expert(day, points)),
            self._others(),
        ]

    def _others(self) -> h.Node:
        """With no server, they can only be people who share this device."""
        if not self.visit.has_server and len(self._results) < 2:
            return None
        return section("Everyone here", everyone(self._results, self.me), self._asking_name())

    def _expert(self, day: date, points: int) -> h.Node:
        job, review = daily.expert(self.game, day), self.review_of(0)
        if not (job.done() and review.ready):
            return thinking("The expert is playing your cards…", news=False)
        if job.exception():
            daily.expert(self.game, day, afresh=True)
            return note("The expert stepped away, and is trying again.", kind="problem")
        played = job.result()
        gap = daily.against_expert(self.game, points, lead(played))
        sound = [] if review.failed else [each.mark.right for each in review.decisions]
        run = daily.streak(self._tries().values()) if day == daily.today() else 0
        line = daily.result_line(self.game, day, gap, sound, run)
        return [
            beside_expert(self.state.hands[0].deal, played, gap),
            self._streak(),
            copyable(f"{line}\n{self.link_to(self.shared())}", "Copy for friends"),
        ]

    def _asking_name(self) -> h.Node:
        if self.visit.learner and self.visit.learner.name:
            return None
        box = entry("Your name, so that the others can see how you did", "player")
        return [self.refusal(), fields(box, button("That's me", "name"))]

    def describe(self) -> str:
        return "The daily deal, in Bid Whist and in Bridge"
