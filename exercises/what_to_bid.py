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
from oversix.exercises.whist.adviser import Adviser as WhistAdviser
from oversix.exercises.whist.kitty_trial import KittyTrial
from oversix.widgets.controls import tabs
from oversix.widgets.panel import Chooser, Panel, Press

ADVISERS: dict[str, Callable[[], Panel]] = {WHIST: WhistAdviser, BRIDGE: BridgeAdviser}


class GameTabs(Chooser):
    def draw(self) -> h.Node:
        return tabs(GAME_NAMES, self.choice or WHIST, "game")

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self.report(press.value)

    def act_greet(self, press: Press) -> None:
        """A link that ends in #bridge opens on Bridge."""
        self.act_game(Press(press.address.rpartition("#")[2]))

    def describe(self) -> str:
        return " or ".join(GAME_NAMES.values())


class WhatShouldIBid(ipywidgets.Box):  # type: ignore[misc]
    """Each game's adviser under a tab, and for Bid Whist a kitty to try with the best bid."""

    def __init__(self) -> None:
        self._tabs, adviser = GameTabs(), WhistAdviser()
        self._tabs.on_choice(self._show)
        adviser.on_advice = self._offer_kitties
        self._panels: dict[str, list[Panel]] = {WHIST: [adviser]}
        self._trial: KittyTrial | None = None
        super().__init__([self._tabs, adviser])
        self.add_class("o6-stack")

    def _show(self, game: str) -> None:
        if game not in self._panels:
            self._panels[game] = [ADVISERS[game]()]
        self.children = [self._tabs, *self._panels[game]]

    def _offer_kitties(self, deal: whist.Deal, advice: Advice) -> None:
        """For the best bid, even when passing is better still."""
        bid = next((option.move for option in advice if option.move != PASS), None)
        if bid and self._trial:
            self._trial.show(deal, bid)
        elif bid:
            self._trial = KittyTrial(deal, bid, secrets.randbits(32))
        self._panels[WHIST][1:] = [self._trial] if bid and self._trial else []
        self._show(self._tabs.choice or WHIST)

    def __repr__(self) -> str:
        return "What should I bid? Any hand, seat, auction and score, put to the coach"
