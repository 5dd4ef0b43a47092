"""The score pad's page: its sheets, and what each press does to them."""

from dataclasses import replace
from datetime import date

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES, GAMES, WHIST
from oversix.exercises.score_pad import forms, view
from oversix.exercises.score_pad.drafts import PAGE, Drafts, Form
from oversix.exercises.score_pad.games import SHEETS
from oversix.exercises.score_pad.ladder import Result, pad_ladder, results
from oversix.exercises.score_pad.sheet import Entry, Sheet
from oversix.exercises.session.rules_line import in_force
from oversix.exercises.session.visit import Remembering
from oversix.widgets.controls import aside, button, heading, more, pad, row, section, submit, tabs
from oversix.widgets.panel import Press

PLACE = "score-pad"
MOST_SHEETS = 20  # of each game
MOST_LINES = 100
MOST_RESULTS = 1000  # of older games, for the ladder


class ScorePad(Remembering):
    """Keeps the score of either game for people with real cards, and their earlier games."""

    def __init__(self) -> None:
        self._sheets: list[Sheet] = []  # the one last opened comes first
        self._kept: list[Sheet] = []  # as the records last had them
        self._older: list[Result] = []
        self._mine: dict[str, dict[str, str]] = {}  # the learner's rules as each game last began
        self._setup: Sheet | None = None  # whose names and rules are on show
        self._is_new = False
        self._line: int | None = None  # the one being changed
        self._fields: forms.Fields = {}
        self._news = ""
        self._before: Sheet | None = None  # for taking the news back
        self._screens, self._unchanged = 0, False
        self._drafts = Drafts(self)
        super().__init__(WHIST)

    @property
    def _own(self) -> list[Sheet]:
        return [sheet for sheet in self._sheets if sheet.game == self.game]

    @property
    def sheet(self) -> Sheet:
        game = GAMES[self.game]
        return self._own[0] if self._own else SHEETS[game](game, self.visit.my_rules(game).rules)

    def _catch_up(self) -> bool:
        """Take up what another tab has written. True if that changes the sheet on show."""
        before, place = self._own[:1], self.visit.place(PLACE)
        kept = [SHEETS[data["game"]].from_data(data) for data in place["sheets"]] if place else []
        if place and kept != self._kept:
            self._sheets, self._kept, self._older = list(kept), kept, place.get("older", [])
            self._mine = place.get("mine", {})
        return self._own[:1] != before

    def _put(self, sheet: Sheet, instead_of: Sheet | None = None, *, afresh: bool = False) -> None:
        """Make this the sheet on show. One with nothing on it is not worth keeping behind it.

        With `afresh`, the half-entered line has been used or belongs to another sheet.
        """
        if self._catch_up():
            self._show()
            raise BadInput("This sheet was changed in another tab. Here it is as it stands now.")
        earlier = [each for each in self._own if each.entries]
        if instead_of in earlier:
            earlier.remove(instead_of)
        others = [each for each in self._sheets if each.game != self.game]
        self._sheets = [sheet, *earlier[: MOST_SHEETS - 1], *others]
        self._older = [*results(earlier[MOST_SHEETS - 1 :]), *self._older][:MOST_RESULTS]
        place = {"version": 1, "sheets": [s.data() for s in self._sheets], "older": self._older}
        self.visit.keep(self, PLACE, {"page": PAGE, "done": True, "mine": self._mine, **place})
        if not self.visit.trouble:
            self._kept = list(self._sheets)
        self._drafts.clear(keys=afresh)
        self._show()

    def _show(self, *, setup: Sheet | None = None, line: int | None = None) -> None:
        self._setup, self._line, self._news, self._before = setup, line, "", None
        self._is_new, self._screens, self._fields = not self._own, self._screens + 1, {}
        if not self._own:
            self._setup = self.sheet
        if not self._setup and line is None:
            self._fields = self._drafts.keys

    def _pencil(self, fields: forms.Fields) -> None:
        """Keep what is half entered on the screen that is showing."""
        self._fields = fields
        if self._setup or self._line is not None:
            self._drafts.keep_form(self.sheet, Form(dict(fields), self._line, self._is_new))
        else:
            self._drafts.keep_keys(fields)

    def _resume(self) -> None:
        """At the form that was left open, or else at the sheet."""
        self._show()
        if form := self._drafts.form(self.sheet):
            setup = self._blank() if form.is_new else self.sheet
            self._show(setup=setup if form.line is None else None, line=form.line)
            self._fields, self._is_new = form.fields, form.is_new

    def _blank(self) -> Sheet:
        """The same people play on by the same rules, but for any of their own changed since."""
        sheet, mine = self.sheet, self.visit.my_rules(self.game)
        if not self._own:
            return sheet
        rules = sheet.rules.with_choices(mine.changed_since(self._mine.get(self.game, {})))
        blank = replace(sheet, entries=(), stopped=False, rules=rules)
        return replace(blank, first_dealer=sheet.match.dealer)

    def _rewrite(self, sheet: Sheet, news: str) -> None:
        before = self.sheet
        self._put(sheet, before, afresh=self._line is None)
        self._news, self._before, self.say = news, before, f"{news} {view.status(sheet)}"

    def arrive(self) -> None:
        self._catch_up()
        self.game = self._drafts.game or (self._sheets[0].game if self._sheets else WHIST)
        if self.visit.fragment in GAME_NAMES:
            self.game = self.visit.fragment
        self._resume()
        self._screens = 0

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES and press.value != self.game:
            self.game = press.value
            self.send({"arrived": True})  # or a reload would go back to the address's game
            self._catch_up()
            self._resume()
            if self.visit.learner:
                self._pencil(self._fields)

    def act_change(self, press: Press) -> None:
        self._pencil(press.fields)
        self._unchanged = not (self._setup or self.visit.trouble)

    def redraw(self) -> None:
        """A key is not drawn again, or the reply would lift the next one under a quick thumb."""
        unchanged, self._unchanged = self._unchanged, False
        if unchanged:
            self.send({})
        else:
            super().redraw()

    def act_settings(self, press: Press) -> None:
        self._show(setup=self.sheet)

    def act_new(self, press: Press) -> None:
        self._show(setup=self._blank())
        self._is_new = True

    def act_same(self, press: Press) -> None:
        """Back to the learner's own rules, or to the last game's."""
        if self._setup:
            rules = (self.visit.my_rules(self.game) if press.value else self.sheet).rules
            chosen = {name: str(getattr(rules, name)) for name in rules.described()}
            self._pencil({**press.fields, **chosen})
            self._setup = replace(self._setup, rules=rules)

    def act_start(self, press: Press) -> None:
        if self._setup:
            self._fields, new = press.fields, self._is_new
            sheet = forms.read_setup(self._setup, press.fields)
            if new:
                sheet = replace(sheet, began=date.today().isoformat())
                self._mine = self._mine | {self.game: self.visit.my_rules(self.game).changes}
            self._put(sheet, None if new else self.sheet, afresh=new)
            self.say = view.status(self.sheet)

    def act_back(self, press: Press) -> None:
        self._drafts.clear(keys=False)
        self._show()

    def act_open(self, press: Press) -> None:
        for place, sheet in enumerate(self._own):
            if press.value == str(place):
                self._put(sheet, sheet, afresh=True)

    def act_write(self, press: Press) -> None:
        self._pencil(press.fields)
        self._write(forms.read_result(self.sheet, press.fields))

    def act_passed(self, press: Press) -> None:
        if self.sheet.passes_out:
            self._write(Entry())

    def _write(self, entry: Entry) -> None:
        line = len(self.sheet.entries) if self._line is None else self._line
        if self._setup or (self._line is None and self.sheet.match.over):
            return
        if line >= MOST_LINES:
            raise BadInput(f"A sheet holds {MOST_LINES} lines. Start a new game to go on.")
        sheet = self.sheet.with_line(line, entry)
        counts = line < len(sheet.match.results)
        self._rewrite(sheet, view.scored(sheet, line) if counts else "Changed.")

    def act_line(self, press: Press) -> None:
        for line, entry in enumerate(self.sheet.entries):
            if press.value == str(line):
                self._show(line=line)
                self._fields = forms.fields_of(self.sheet, entry)

    def act_rub(self, press: Press) -> None:
        if self._line is not None:
            gone = view.announced(self.sheet, self._line)
            self._rewrite(self.sheet.with_line(self._line), f"Rubbed out: {gone}.")

    def act_undo(self, press: Press) -> None:
        if self._before:
            self._put(self._before, self.sheet)
            self.say = f"Taken back. {view.status(self.sheet)}"

    def act_stop(self, press: Press) -> None:
        if self._own and (self.sheet.stopped or self.sheet.match.open_ended):
            self._put(replace(self.sheet, stopped=not self.sheet.stopped), self.sheet)
            self.say = view.status(self.sheet)

    def _draw_setup(self, sheet: Sheet) -> h.Node:
        title, go = ("Who is playing?", "Start") if self._is_new else ("Names and rules", "Save")
        safe = self._is_new and self.sheet.entries
        chosen, mine = sheet.rules.with_choices(self._fields), self.visit.my_rules(self.game).rules
        last = safe and chosen != self.sheet.rules and self.sheet.rules != mine
        return pad(
            heading("", title),
            aside("The game on the pad now is kept, under Earlier games.") if safe else None,
            forms.setup_form(sheet, self._fields),
            row(
                button("Use the last game's rules", "same") if last else None,
                button("Use my table's rules", "same", "mine") if chosen != mine else None,
            ),
            self.refusal(),
            row(submit(go, "start"), button("Back to the sheet", "back") if self._own else None),
        )

    def _keypad(self, write: str, *others: h.Node) -> h.Node:
        passed = button("Passed out", "passed") if self.sheet.passes_out else None
        return h.div(".o6-keypad.o6-plain")[
            forms.result_form(self.sheet, self._fields),
            self.refusal(),
            row(submit(write, "write"), passed, others),
        ]

    def _earlier(self) -> h.Node:
        games = [
            button(f"{sheet.standing} ({_day(sheet.began)})", "open", str(place))
            for place, sheet in enumerate(self._own)
            if place
        ]
        limit = aside(f"Tap one to open it again. The last {MOST_SHEETS} are kept.")
        return more("Earlier games", h.div(".o6-fields")[games, limit]) if games else None

    def _ladder(self) -> h.Node:
        older = (each for each in self._older if each["game"] == self.game)
        drawn = pad_ladder([*results(self._own), *older])
        return drawn and section("The ladder", drawn)

    def _rules_line(self) -> h.Node:
        rules = self._setup.rules.with_choices(self._fields) if self._setup else self.sheet.rules
        return in_force(self.game, "This sheet", (rules,), (self.visit.my_rules(self.game).rules,))

    def _draw_sheet(self) -> h.Node:
        sheet, match = self.sheet, self.sheet.match
        stop = button("Carry on playing", "stop") if sheet.stopped else None
        if match.open_ended and sheet.entries and not match.over:
            stop = button("Stop and add up", "stop")
        news = h.div(".o6-latest")[h.p(".o6-plain")[self._news], button("Undo", "undo")]
        new = button("New game", "new", main=match.over)
        return [
            view.scoreboard(sheet),
            pad(
                news if self._news else None,
                [self.refusal(), row(new)] if match.over else self._keypad("Write it down"),
                view.written(sheet) if sheet.entries else None,
                row(stop, button("Names and rules", "settings"), None if match.over else new),
                self._earlier(),
            ),
            self._ladder(),
        ]

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Finding your sheet…")
        if self._setup:
            body = self._draw_setup(self._setup)
        elif self._line is not None:
            ways = button("Rub it out", "rub"), button("Leave it", "back")
            now = view.announced(self.sheet, self._line)
            body = pad(heading("Change a line", now), self._keypad("Change it", *ways))
        else:
            body = self._draw_sheet()
        # A fresh key lifts every key of the last screen, and brings this one into view.
        top = h.div(".o6-pad-top", data_news=True)
        screen = h.div(data_key=self._screens)[top, body]
        return [tabs(GAME_NAMES, self.game, "game"), self.unsaved(), screen, self._rules_line()]

    def describe(self) -> str:
        return "A score pad for Bid Whist and Bridge"


def _day(began: str) -> str:
    day = date.fromisoformat(began)
    return f"{day.day} {day:%b}"
