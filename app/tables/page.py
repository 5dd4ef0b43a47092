"""The table's page: a whole game with its score sheet, its seats and its settings."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import htpy as h

from oversix.app import caller
from oversix.app.tables.game import preferences, presence, requests, sharing
from oversix.app.tables.game.history import Played, close, history, last_game
from oversix.app.tables.game.live import CLOSED, LiveTable
from oversix.app.tables.game.settings import Settings
from oversix.app.tables.screens import inviting
from oversix.app.tables.screens.friends_hand import PROMISE, SharedHands
from oversix.app.tables.screens.ladder import table_ladder
from oversix.app.tables.screens.lobby import lobby
from oversix.app.tables.screens.names import told_apart
from oversix.app.tables.screens.tabs import SCORE, SETTINGS, TABLE, Screens, absent
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES, WHIST
from oversix.engine.seats import Seat, read_seat
from oversix.exercises.records.invitations import Invitations
from oversix.exercises.session.my_rules import changes_in
from oversix.exercises.session.rules_line import in_force, rules_line
from oversix.widgets.controls import pad, section
from oversix.widgets.panel import Press

MOST_TABLES = 20  # that one person may have open
RECHECK = 2  # seconds between looks at whether the table is still open to this browser
TOO_MANY = f"You have {MOST_TABLES} tables open. Close one in its Settings first."
NOT_HOST = "Only the table's host can do that."
NOT_INVITED = "You have no invitation to that table. Ask its host for the link."


class CardTable(SharedHands):
    """Whole games of Bid Whist and Bridge, with the computer or with family."""

    def __init__(self) -> None:
        self._tab, self._placed, self._refused = TABLE, "", ""
        self._checked, self._heartbeat = 0.0, presence.Heartbeat()
        self._history: tuple[object, list[Played]] = None, []  # with what it was read for
        super().__init__(WHIST)

    def arrive(self) -> None:
        if self.followed_link():
            return
        query = self.visit.query
        if "table" in query:
            self._enter(query["table"])
        elif query.get("game") in GAME_NAMES and not self.visit.fragment:
            self.game = query["game"]
        else:
            self._resume(self.visit.fragment if self.visit.fragment in GAME_NAMES else None)

    def act_link(self, press: Press) -> None:
        if self.visit.fragment in GAME_NAMES and self.visit.fragment != self.game:
            self.game = self.visit.fragment
            self.act_lobby(press)

    @property
    def _is_private(self) -> bool:
        return bool(self.state.alone and self.state.seat_of(self.me) and not self._is_missed)

    def shared(self) -> dict[str, Any] | None:
        self.live.catch_up()
        if not (hand := self.hand_to_share(private=self._is_private)):
            return None
        seat = hand.shown_to.get(self.me, Seat.SOUTH)
        return sharing.write_hand(hand, seat, self.state.settings.level)

    def follow(self, data: Mapping[str, Any]) -> None:
        link, who = sharing.write_hand(*sharing.read_hand(data)), self.visit.enrol(self).id
        if not (table := sharing.table_for(self.log, who, link)):
            usual = preferences.usual(self.visit, link["deal"]["game"])
            self._make_room(who)
            table = sharing.begin(self.log, who, link, usual)
        self._enter(table)

    def _make_room(self, who: str) -> None:
        """The oldest hand from a friend gives way, since its link opens it again."""
        if len(tables := self.log.of_learner(who)) >= MOST_TABLES:
            if not (friends := [each for each in tables if sharing.link_at(self.log, each)]):
                raise BadInput(TOO_MANY)
            close(LiveTable(self.log, friends[-1].id))

    def _resume(self, game: str | None) -> None:
        """At the table last played at, of this game or of either; failing that, in the lobby."""
        self.game = game or WHIST
        known = self.log.of_learner(self.me, inviting.invited_to(self.visit.records))
        games = (each for each in known if not sharing.link_at(self.log, each))
        if last := next((each.id for each in games if game in (None, each.game)), None):
            self._enter(last)

    def _enter(self, table_id: str) -> None:
        table = LiveTable(self.log, table_id)
        if not inviting.may_open(self.visit.records, table, self.me):
            raise BadInput(NOT_INVITED)
        self.go_to(table)
        self._tab, self._heartbeat = TABLE, presence.Heartbeat()
        self._see_who_is_here()
        self.show_address({"table": table_id})

    def handle(self, act: str, press: Press) -> None:
        self._refused = self.problem
        super().handle(act, press)

    def act_time(self, press: Press) -> None:
        self.problem = self._refused  # a heartbeat must not take a refusal off the page

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        with self.visit.carefully():
            if self._shut_out():
                raise BadInput(self.problem)
        yield
        with self.visit.carefully():
            if self._is_missed:
                self._heartbeat.beat(self, self.me, self.live)

    @property
    def _is_missed(self) -> bool:
        """Whether anybody may want to know that this person is connected."""
        if not (self.table and self.state.seat_of(self.me)):
            return False
        return not self.state.alone or inviting.is_open(self.visit.records, self.table)

    def _see_who_is_here(self) -> None:
        self.offline = presence.offline(self.visit.records, self.live) - {self.me}

    def _shut_out(self) -> bool:
        """A table may be closed, or its invitation withdrawn, at any time."""
        if self.table is None:
            return False
        closed = self.log.listing(self.table.id) is None
        if out := closed or not inviting.may_open(self.visit.records, self.table, self.me):
            self.go_to(None)
            self.problem = CLOSED if closed else NOT_INVITED
        return out

    @property
    def _in_charge(self) -> bool:
        return inviting.in_charge(self.visit.records, self.live, self.me)

    def _as_host(self) -> LiveTable:
        if not self._in_charge:
            raise BadInput(NOT_HOST)
        return self.live

    @property
    def _wanted(self) -> Settings:
        """For the next game, at this table or at a new one."""
        return self.state.wanted if self.table else preferences.usual(self.visit, self.game)

    def _want(self, settings: Settings) -> None:
        before = self._wanted
        if self.table:
            self._as_host().ask(lambda state: requests.change(state, settings))
        preferences.remember(self, before, settings)

    def act_mine(self, press: Press) -> None:
        self._want(self._wanted.under(self.visit.my_rules(self.game)))

    def act_change(self, press: Press) -> None:
        if self.table and self._tab != SETTINGS:
            return  # trump, pencilled in over the kitty
        if self.table and press.value == "hurry" and self.state.seat_of(self.me):
            on = press.fields.get("hurry") == "on"
            self.table.ask(lambda state: requests.hurry(state, self.me, on))
            preferences.remember_hurry(self, on)
        else:
            self._want(self._wanted.with_choices(press.fields))

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES and press.value != self.game:
            self.game = press.value
            self.act_lobby(press)

    def act_open(self, press: Press) -> None:
        who, wanted = self.visit.enrol(self).id, self._wanted
        self._make_room(who)
        if press.value == "family" and not inviting.may_invite(self.visit.records):
            raise BadInput(inviting.HOSTS_ONLY)
        preferences.remember(self, wanted, wanted)
        self._enter(self.log.open(who, wanted.game, requests.game(wanted)))
        if press.value == "family":
            inviting.invite(self.visit.records, self.live)
        else:
            self._sit(Seat.SOUTH)
            self.live.ask(requests.deal)

    def act_return(self, press: Press) -> None:
        self._enter(press.value)

    def act_lobby(self, press: Press) -> None:
        self.go_to(None)
        self.show_address({"game": self.game})

    def act_close(self, press: Press) -> None:
        table = self._as_host()
        inviting.withdraw(self.visit.records, table.id)
        close(table)
        self.visit.keep(self, "table", {"page": inviting.PAGE, "done": True})
        self.act_lobby(press)

    def act_tab(self, press: Press) -> None:
        if press.value == TABLE and (scene := self.scene()) and scene.mine and self.held:
            self.move_on()  # the tab reads "Your turn"
        self._tab = press.value if press.value in (SCORE, SETTINGS) else TABLE

    def act_onward(self, press: Press) -> None:
        self.move_on()
        self._tab = TABLE

    def act_last_game(self, press: Press) -> None:
        self.held = last_game(self.live)

    def act_sit(self, press: Press) -> None:
        seat, learner = read_seat(press.value), self.visit.learner
        if not (learner and (learner.name or self.state.seat_of(learner.id))):
            self.act_name(press)
        self._sit(seat)
        self.act_onward(press)

    def _sit(self, seat: Seat) -> None:
        who, hurries = self.me, preferences.hurries(self.visit)
        self.live.ask(lambda state: requests.sit(state, who, seat))
        if hurries:
            self.live.ask(lambda state: requests.hurry(state, who, True))

    def _seat_to_give_up(self, press: Press) -> Seat:
        seat = read_seat(press.value)
        self.live.catch_up()
        if seat is not self.state.seat_of(self.me):
            self._as_host()
        return seat

    def act_away(self, press: Press) -> None:
        """Any player may do it for somebody who has kept them waiting, even for the host."""
        self.live.catch_up()
        seat = absent(self.state, self.me) if self.state.seat_of(self.me) else None
        if seat is None or seat != press.value:
            seat = self._seat_to_give_up(press)
        self.live.ask(lambda state: requests.hand_to_computer(state, seat))

    def act_stand(self, press: Press) -> None:
        seat = self._seat_to_give_up(press)
        self.live.ask(lambda state: requests.stand(state, seat))

    def act_deal(self, press: Press) -> None:
        self.live.catch_up()
        if not self.state.seats:
            raise BadInput("Take a seat first.")
        dealer = self.state.hands and self.state.seat_of(self.me)
        (self.live if dealer else self._as_host()).ask(requests.deal)
        self.act_onward(press)

    def act_remark(self, press: Press) -> None:
        self.live.ask(lambda state: requests.remark(state, self.me, press.value))

    def act_anew(self, press: Press) -> None:
        """Anyone seated may ask for another, once a game is over."""
        self.live.catch_up()
        start, again = self.state.start, press.value == "same"
        if not again or (self.state.match.over and self.state.seat_of(self.me)):
            table, dealt = self.live if again else self._as_host(), bool(self.state.hands)
            table.ask(lambda now: requests.new_game(now, now.wanted) if now.start == start else [])
            if dealt:
                table.ask(requests.deal)
        self.act_onward(press)

    def act_stop(self, press: Press) -> None:
        self._as_host().ask(requests.stop)

    def act_invite(self, press: Press) -> None:
        inviting.invite(self.visit.records, self._as_host())

    def act_withdraw(self, press: Press) -> None:
        if not (caller.is_host(self.visit.records) or self._as_host().id == press.value):
            raise BadInput(NOT_HOST)
        inviting.withdraw(self.visit.records, press.value)
        self.say = "The invitation is withdrawn."

    def news(self) -> bool:
        if time.monotonic() > self._checked + RECHECK:  # being shut out leaves no event
            self._checked = time.monotonic()
            if not self._shut_out() and self.table:
                self._see_who_is_here()
        return super().news()

    def picture(self) -> object:
        return super().picture(), self.table and absent(self.state, self.me), self.offline

    def _keep_place(self) -> None:
        """So that the home page offers the game again, for as long as it lasts."""
        page = f"{inviting.PAGE}?table={self.live.id}"
        done = not self.state.in_play if self.state.link else self.state.match.over
        if self.state.seat_of(self.me) and self._placed != (placed := f"{page} {done}"):
            self._placed = placed
            self.visit.keep(self, "table", {"page": page, "done": done})

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Finding your table…")
        with self.visit.carefully():
            self._shut_out()
            return [self.about_link, self._at_table() if self.table else self._lobby()]
        return self.unsaved()

    def _lobby(self) -> h.Node:
        records = self.visit.records
        tables = self.log.of_learner(self.me, inviting.invited_to(records))
        owners = records.names({each.learner_id for each in tables} - {self.me})
        names = told_apart({who: name for who, name in owners.items() if name})
        every = Invitations(records).all() if caller.is_host(records) else []
        invitations = list(filter(inviting.table_of, every))
        wanted = self._wanted
        line = self._rules_line("This new game", wanted)
        mine = wanted.under(self.visit.my_rules(self.game))
        unlike = wanted != mine and self.visit.has_rules(self.game)
        served = self.visit.has_server
        return lobby(wanted, tables, names, invitations, self.refusal(), line, unlike, served)

    def _rules_line(self, what: str, settings: Settings) -> h.Node:
        if (here := changes_in(*settings.agreed)) and not self.visit.has_rules(settings.game):
            return rules_line(settings.game, f"{what}: {here}.", "Set your table's rules")
        mine = settings.under(self.visit.my_rules(settings.game))
        return in_force(settings.game, what, settings.agreed, mine.agreed)

    def _ladder(self) -> h.Node:
        state = self.state
        moment = self.live.id, state.start, state.outcome, state.seats
        if self._history[0] != moment:
            self._history = moment, history(self.live)
        drawn = table_ladder(self.names, self._history[1], self.me)
        return drawn and section("The ladder", drawn)

    def _at_table(self) -> h.Node:
        self.take_note()
        self._keep_place()
        if self.state.link:
            return [self.draw_friends_hand(), self.unsaved()]
        settings, share = self.state.settings, None
        if (self._tab == TABLE or self._reviewing) and self.hand_to_share(private=self._is_private):
            share = self.sharing("hand", PROMISE)
        screen = Screens(self, self._in_charge, self._ladder).draw(self._tab)
        unusual = changes_in(*settings.agreed, *self.visit.my_rules(self.game).agreed)
        line = self._rules_line("This game", settings) if unusual or self._tab == SETTINGS else None
        clock = h.span(hidden=True, data_key="beat", data_countdown=f"{self._heartbeat.due_in:.1f}")
        return [screen, line, share, self.unsaved(), clock if self._is_missed else None]

    def describe(self) -> str:
        return "A table for Bid Whist or Bridge, with the computer or with family"
