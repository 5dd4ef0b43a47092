"""People at a card table, each pressing a page of their own with no browser."""

import re

from oversix.app import caller
from oversix.app.tables.game.computer import computer_moves
from oversix.app.tables.game.live import LiveTable
from oversix.engine import coach, serialise
from oversix.engine.position import Phase
from oversix.exercises.records.tables import Event
from oversix.exercises.session.visit import Visit
from support.pressing import Browser, Shown


class Person(Shown):
    """Somebody at a page of their own. Several share this process, so each has their own visit."""

    _served = None  # the server's copy of the table, which it keeps between turns

    def __init__(self, kind, browser=None, passes=(), address="", reach="here"):
        own = type(kind.__name__, (kind,), {"visit": Visit()})
        super().__init__(own(), browser or Browser())
        self.kind, self.passes, self.reach = kind, list(passes), reach
        self.browser.address = f"http://127.0.0.1/app/table.ipynb{address}"
        self.press("greet")

    def reload(self, address=""):
        return Person(self.kind, self.browser, self.passes, address, self.reach)

    def press(self, act, value="", **fields):
        caller.admit(passes=self.passes, reach=self.reach)
        shown = re.search(r'name="turn" value="(\d+)"', self.html)
        return super().press(act, value, **{"turn": shown[1] if shown else ""} | fields)

    def look(self):
        caller.admit(passes=self.passes, reach=self.reach)
        assert self.panel.look_again()
        return self

    @property
    def state(self):
        return self.panel.state

    @property
    def deal(self):
        return self.state.hand.deal

    def computer(self):
        """Make the computer's moves, as the server would."""
        table = self._served
        same = table and table.id == self.panel.table.id
        if not (same and table.catch_up() and table.state.computer_due):
            table = LiveTable(self.panel.log, self.panel.table.id)
        self._served = table
        while table.id in table.log.due():
            table.ask(computer_moves)
        return self.look()

    def stack(self, deal):
        """Put these cards on the table in place of the shuffled ones."""
        event = Event("deal", {"deal": serialise.pack(deal), "seed": 1})
        self.panel.table.ask(lambda state: [event])
        return self.look()

    def take_turn(self):
        """As a beginner would, through the page's own controls. False if none is offered."""
        if self.offered("takeover"):
            self.press("takeover", "no")
        elif self.offered("bury"):
            deal, moves = self.deal, []
            while deal.phase is not Phase.PLAY and (not moves or self.deal.kitty_taken):
                moves.append(coach.player().choose(deal.view(deal.actor)))
                deal = deal.apply(moves[-1])
            named = {"name": moves.pop(0)} if self.deal.phase is Phase.NAMING else {}
            self.press("bury", picked=moves, **named)
        elif self.offered("move"):
            self.press("move", coach.player().choose(self.deal.view(self.deal.actor)))
        else:
            return False
        assert not self.panel.problem
        return True

    def finish_hand(self):
        while not self.computer().deal.over:
            assert self.take_turn(), self.text
        return self

    def reviewed(self):
        for review in self.panel.reviews.begun.values():
            _ = review.decisions  # waits for the coach
        return self.look()
