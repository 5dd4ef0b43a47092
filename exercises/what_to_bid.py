"""The "What should I bid?" dashboard: each game's adviser, and kitties to try."""

import secrets
from collections.abc import Callable

import htpy as h
import ipywidgets

from oversix.engine import whist
from oversix.engine.coach import Advice
from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.engine.whist.bids import PASS
from oversix.exercises.bridge.adviser import Adviser as BridgeAdviser
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.session.rules_line import following_in_hands
from oversix.exercises.session.visit import Remembering
from oversix.exercises.whist.adviser import Adviser as WhistAdviser
from oversix.exercises.whist.kitty_trial import KittyTrial
from oversix.exercises.whist.positions import sample_hand
from oversix.widgets.controls import tabs
from oversix.widgets.panel import Chooser, Panel, Press


class GameTabs(Remembering, Chooser):
    def draw(self) -> h.Node:
        game = self.choice or WHIST
        line = following_in_hands(game) if self.greeted else None
        return [tabs(GAME_NAMES, game, "game"), line]

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self.report(press.value)

    def arrive(self) -> None:
        """A link that ends in #bridge opens on Bridge."""
        self.report(self.visit.fragment if self.visit.fragment in GAME_NAMES else WHIST)

    def describe(self) -> str:
        return " or ".join(GAME_NAMES.values())


class WhatShouldIBid(ipywidgets.Box):  # type: ignore[misc]
    """Each game's adviser under a tab, and for Bid Whist a kitty to try with the best bid."""

    def __init__(self) -> None:
        self._tabs = GameTabs()
        self._tabs.on_choice(self._show)
        self._panels: dict[str, list[Panel]] = {}
        self._advisers: dict[str, Callable[[MyRules], Panel]] = {
            WHIST: self._whist_adviser,
            BRIDGE: lambda mine: BridgeAdviser(system=mine.bidding),
        }
        self._made_for: dict[str, MyRules] = {}
        self._trial: KittyTrial | None = None
        super().__init__()
        self.add_class("o6-stack")
        self._show(WHIST)

    def _show(self, game: str) -> None:
        if (mine := self._tabs.visit.my_rules(game)) != self._made_for.get(game):
            self._panels[game], self._made_for[game] = [self._advisers[game](mine)], mine
        self.children = [self._tabs, *self._panels[game]]

    def _whist_adviser(self, mine: MyRules) -> Panel:
        adviser = WhistAdviser(sample_hand(mine.rules), rules=mine.rules, table=mine.bidding.table)
        adviser.on_advice = self._offer_kitties
        return adviser

    def _offer_kitties(self, deal: whist.Deal, advice: Advice) -> None:
        """For the best bid, even when passing is better still."""
        bid = next((option.move for option in advice if option.move != PASS), None)
        if bid and self._trial:
            self._trial.show(deal, bid)
        elif bid:
            self._trial = KittyTrial(deal, bid, secrets.randbits(32))
        self._panels[WHIST][1:] = [self._trial] if bid and self._trial else []
        self.children = [self._tabs, *self._panels[self._tabs.choice or WHIST]]

    def __repr__(self) -> str:
        return "What should I bid? Any hand, seat, auction and score, put to the coach"
