"""Asking the coach about any hand: typing it, tapping it in, and swapping one card."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any

import htpy as h

from oversix.engine import coach
from oversix.engine.cards import Card, Hand
from oversix.engine.coach import Advice
from oversix.engine.coach.advice import USUAL_TABLE
from oversix.engine.coach.odds import odds
from oversix.engine.dealing import check_in_pack, shuffled
from oversix.engine.games import Deal, game_of
from oversix.engine.notation import read_card, read_hand
from oversix.exercises.questions.positions import YOU
from oversix.widgets.advice import options
from oversix.widgets.controls import (
    aside,
    button,
    caption,
    entry,
    felt,
    heading,
    note,
    pad,
    row,
    submit,
    thinking,
)
from oversix.widgets.felt.cards import arranged, fan
from oversix.widgets.felt.pack import pack, tap_in
from oversix.widgets.panel import Panel, Press


class Adviser(Panel):
    """It waits to be asked. A subclass draws and reads its game's `situation`."""

    def __init__(self, deal: Deal, values: dict[str, str]) -> None:
        self.hand, self.values = deal.hand(YOU), values
        self.rules: Any = deal.rules
        self.on_advice: Callable[[Any, Advice], object] = lambda deal, advice: None
        self._game, self._edits = game_of(deal), 0
        self._picking, self._scroll, self._change = False, True, ""
        self._swapping: Card | None = None
        self._advice: Advice | None = None
        super().__init__(game_of(deal))

    @property
    def _pack(self) -> Hand:
        return self._game.pack(self.rules)

    def situation(self) -> h.Node:
        raise NotImplementedError

    def take(self, fields: Mapping[str, str]) -> None:
        """Bring `values` up to date."""
        raise NotImplementedError

    def deal(self) -> Deal:
        """South's turn to speak, with this hand in this situation."""
        raise NotImplementedError

    def background(self, advice: Advice) -> h.Node:
        return None

    def _consult(self, change: str = "") -> None:
        before, self._advice, self._change = self._advice, None, ""
        self.drop_work()
        self._scroll, deal = True, self.deal()
        if before and change:
            chance = before[0].make_chance
            made = "" if chance is None else f", making {odds(chance)}"
            self._change = f"{change} Before, {before[0].label} was best{made}."

        def done(advice: Advice) -> None:
            self._advice, self.say = advice, f"{advice[0].label}. {advice[0].reason}"
            self.on_advice(deal, advice)

        table = self.values.get("table", USUAL_TABLE)
        self.later(lambda: coach.advise(deal.view(YOU), table=table), done)

    def _hold(self, cards: str | tuple[str, ...], change: str = "") -> None:
        hand = read_hand(cards, size=self._game.hand_size)
        check_in_pack(hand, self._pack, "That hand")
        self.hand, self._picking, self._swapping = hand, False, None
        self._edits += 1
        self._consult(change)

    def act_ask(self, press: Press) -> None:
        self.take(press.fields)
        self._hold(press.fields.get("hand", self.hand))

    def act_change(self, press: Press) -> None:
        self.act_ask(press)
        self._scroll = False  # there may be more to set before the answer matters

    def act_random(self, press: Press) -> None:
        self._hold(tuple(shuffled(self._pack, secrets.token_hex())[: self._game.hand_size]))

    def act_pick(self, press: Press) -> None:
        self._picking, self.press = True, Press()

    def act_picked(self, press: Press) -> None:
        self._hold(press.picked)

    def act_swap(self, press: Press) -> None:
        card = read_card(press.value)
        self._swapping = card if card in self.hand else None

    def act_swapped(self, press: Press) -> None:
        if old := self._swapping:
            new = read_card(press.value)
            change = f"You swapped the {old.label} for the {new.label}."
            self._hold((*self.hand.without([old]), new), change)

    def act_cancel(self, press: Press) -> None:
        self._picking, self._swapping = False, None

    def draw(self) -> h.Node:
        cancel, size = button("Cancel", "cancel"), self._game.hand_size
        if self._picking:
            return tap_in(self, self._game, self.rules, "Your hand", "your", "picked", cancel)
        if self._swapping:
            return [
                pad(heading("Your hand", f"Swap the {self._swapping.label} for…", news=True)),
                felt(pack(self._pack.without(self.hand), act="swapped")),
                pad(row(cancel)),
            ]
        hand = arranged(self.hand, None)
        typed = entry(f"Or type {size} cards (As 10h Qd…)", "hand", hand.label)
        others = button("Tap in a hand", "pick"), button("Deal me one", "random")
        ways = row(submit("Ask the coach", "ask"), others)
        return [
            pad(heading("Ask the coach", "What should I bid?"), self.situation()),
            felt(fan(hand, act="swap", verb=""), caption("Tap a card to swap it.")),
            pad(h.div(data_key=self._edits)[typed], ways, self.refusal(), self._answer()),
        ]

    def _answer(self) -> h.Node:
        if self.busy:
            return thinking(news=self._scroll)
        if not self._advice:
            return None
        best = self._advice[0]
        close = " (a close call)" if self._advice.close_call else ""
        news = "advice" if self._scroll else ""
        return [
            note(best.reason, title=best.label + close, kind="right", news=news),
            aside(self._change) if self._change else None,
            self.background(self._advice),
            options(self._advice, opened=True),
        ]

    def describe(self) -> str:
        return f"What should I bid with {self.hand.label}?"
