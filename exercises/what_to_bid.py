"""The "What should I bid?" dashboard: each game's adviser, and kitties to try."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

import htpy as h
import ipywidgets

from oversix.engine import whist
from oversix.engine.coach import Advice
from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST, read_game
from oversix.engine.whist.bids import PASS
from oversix.exercises.bridge.adviser import Adviser as BridgeAdviser
from oversix.exercises.links.contents import read_rules
from oversix.exercises.links.panels import Following
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.session.rules_line import following_in_hands, friends_rules, rules_line
from oversix.exercises.tools.adviser import Adviser
from oversix.exercises.whist.adviser import Adviser as WhistAdviser
from oversix.exercises.whist.kitty_trial import KittyTrial
from oversix.exercises.whist.positions import sample_hand
from oversix.widgets.controls import button, tabs
from oversix.widgets.panel import Chooser, Panel, Press

PLACE = "adviser"
FRIENDS = "friends"  # in the address and the kept hand, while a friend's rules are in force


class GameTabs(Following, Chooser):
    link_kind = Adviser.link_kind

    def __init__(self, open_link: Callable[[str, MyRules, Mapping[str, Any]], object]) -> None:
        self._open_link = open_link
        self.friends: MyRules | None = None  # their rules, while the hand on show is from a link
        super().__init__()

    def draw(self) -> h.Node:
        game = self.choice or WHIST
        line = self._rules_line(game) if self.greeted else None
        return [self.about_link, tabs(GAME_NAMES, game, "game"), line, self.unsaved()]

    def _rules_line(self, game: str) -> h.Node:
        if self.friends is None:
            return following_in_hands(game)
        if not (line := friends_rules(game, self.friends)):
            return rules_line(game, "This hand came from a friend.", "")
        return [line, h.div(".o6-foot")[button("Use my own rules", "game", game)]]

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self.friends = None
            self.report(press.value)
            self.send({"query": f"game={press.value}"})  # for a reload

    def follow(self, data: Mapping[str, Any]) -> None:
        game = read_game(data["game"])
        theirs = read_rules(game, data["rules"])
        self._open_link(game, theirs, data)
        self.friends = theirs
        self.report(game)
        self.send({"query": f"game={game}&{FRIENDS}=yes"})

    def arrive(self) -> None:
        """A link that ends in #bridge opens on Bridge. Any other opens on the last game used."""
        if self.followed_link():
            return
        kept = self.visit.place(PLACE) or {}
        asked = (self.visit.fragment, self.visit.query.get("game"), kept.get("game"))
        game = next((game for game in asked if game in GAME_NAMES), WHIST)
        if FRIENDS in self.visit.query and FRIENDS in kept.get(game, {}):
            self.friends = MyRules.standard(game).with_choices(kept[game]["under"])
        self.report(game)

    def describe(self) -> str:
        return " or ".join(GAME_NAMES.values())


def _under_new_rules(kept: dict[str, Any]) -> dict[str, Any]:
    """The hand and the auction stay, and what the learner has since said of their table wins."""
    fields = {name: value for name, value in kept["fields"].items() if name != "table"}
    return kept | {"fields": fields, "rules": {}}


class WhatShouldIBid(ipywidgets.Box):  # type: ignore[misc]
    """Each game's adviser under a tab, and for Bid Whist a kitty to try with the best bid."""

    def __init__(self) -> None:
        self._tabs = GameTabs(self._open_link)
        self._tabs.on_choice(self._show)
        self._panels: dict[str, list[Panel]] = {}
        self._advisers: dict[str, Callable[[MyRules], Adviser]] = {
            WHIST: self._whist_adviser,
            BRIDGE: lambda mine: BridgeAdviser(system=mine.bidding),
        }
        self._made_for: dict[str, MyRules] = {}
        self._unrestored: dict[str, Adviser] = {}  # until the page knows who is at it
        self._trial: KittyTrial | None = None
        super().__init__([self._tabs])
        self.add_class("o6-stack")
        self._show(WHIST)

    def _show(self, game: str) -> None:
        visit, friends = self._tabs.visit, self._tabs.friends
        if (mine := friends or visit.my_rules(game)) != self._made_for.get(game):
            self._unrestored[game] = self._put(game, mine, self._advisers[game](mine))
        fresh = self._unrestored.pop(game, None) if self._tabs.greeted else None
        if fresh and (kept := (visit.place(PLACE) or {}).get(game)):
            fresh.restore(kept if kept["under"] == mine.changes else _under_new_rules(kept))
        self._lay_out()

    def _put(self, game: str, mine: MyRules, adviser: Adviser) -> Adviser:
        def pressed(press: Press) -> None:
            self._tabs.visit.notice(press)
            self._keep(game, adviser, friends=bool(self._tabs.friends))

        adviser.on_press, adviser.agreed = pressed, mine.changes
        self._panels[game], self._made_for[game] = [adviser], mine
        adviser.redraw()
        return adviser

    def _open_link(self, game: str, theirs: MyRules, data: Mapping[str, Any]) -> None:
        adviser = self._advisers[game](theirs)
        adviser.set_up(data["hand"], data["fields"])
        self._unrestored.pop(game, None)
        self._keep(game, self._put(game, theirs, adviser), friends=True)

    def _lay_out(self) -> None:
        self.children = [self._tabs, *self._panels[self._tabs.choice or WHIST]]

    def _keep(self, game: str, adviser: Adviser, *, friends: bool) -> None:
        visit = self._tabs.visit
        state = adviser.state | {"under": self._made_for[game].changes}
        state |= {FRIENDS: True} if friends else {}
        place = {"page": visit.page, "done": True, "game": game, game: state}
        visit.keep(self._tabs, PLACE, (visit.place(PLACE) or {}) | place)

    def _whist_adviser(self, mine: MyRules) -> Adviser:
        adviser = WhistAdviser(sample_hand(mine.rules), rules=mine.rules, table=mine.bidding.table)
        adviser.on_advice, adviser.on_withdrawn = self._offer_kitties, self._withdraw_kitties
        return adviser

    def _offer_kitties(self, deal: whist.Deal, advice: Advice) -> None:
        """For the best bid, even when passing is better still."""
        bid = next((option.move for option in advice if option.move != PASS), None)
        if bid and self._trial:
            self._trial.show(deal, bid)
        elif bid:
            self._trial = KittyTrial(deal, bid, secrets.randbits(32))
        self._panels[WHIST][1:] = [self._trial] if bid and self._trial else []
        self._lay_out()

    def _withdraw_kitties(self) -> None:
        del self._panels[WHIST][1:]
        self._lay_out()

    def __repr__(self) -> str:
        return "What should I bid? Any hand, seat, auction and score, put to the coach"
