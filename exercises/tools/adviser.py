"""Asking the coach about any hand: typing it, tapping it in, and swapping one card."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

import htpy as h

from oversix.engine import coach
from oversix.engine.cards import Card, Hand
from oversix.engine.coach import Advice
from oversix.engine.coach.advice import USUAL_TABLE
from oversix.engine.coach.odds import odds
from oversix.engine.dealing import check_in_pack, shuffled
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import Deal, game_of
from oversix.engine.notation import assumed, read_card, read_hand
from oversix.exercises.links.panels import Sharing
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
    section,
    submit,
    thinking,
)
from oversix.widgets.felt.cards import arranged, fan
from oversix.widgets.felt.pack import pack, tap_in
from oversix.widgets.panel import Press


class Adviser(Sharing):
    """It waits to be asked. A subclass draws and reads its game's `situation`."""

    typed_in: tuple[str, ...] = ("hand",)  # the fields that are boxes to type in
    link_kind = "position"
    agreed: Mapping[str, str] | None = None  # the table's rules, on a page that can open a link

    def __init__(self, deal: Deal, values: dict[str, str]) -> None:
        self.hand, self.values = deal.hand(YOU), values
        self.rules: Any = deal.rules
        self.on_advice: Callable[[Any, Advice], object] = lambda deal, advice: None
        self.on_withdrawn: Callable[[], object] = lambda: None
        self.on_press: Callable[[Press], object] = lambda press: None
        self._typed = Hand.in_pack_order(self.hand).label  # as the box has it, readable or not
        self._game, self._edits = game_of(deal), 0
        self._picking, self._scroll, self._change = False, True, ""
        self._swapping: Card | None = None
        self._advice: Advice | None = None
        super().__init__(game_of(deal))

    @property
    def _pack(self) -> Hand:
        return self._game.pack(self.rules)

    def settings(self) -> h.Node:
        """What bears on the advice but seldom changes. It comes after the button that asks."""
        raise NotImplementedError

    def situation(self) -> h.Node:
        raise NotImplementedError

    def take(self, fields: Mapping[str, str]) -> None:
        """Bring `values` up to date."""
        raise NotImplementedError

    def deal(self) -> Deal:
        """South's turn to speak, with this hand in this situation."""
        raise NotImplementedError

    def assumed(self) -> str:
        """Whatever was taken for granted in reading the situation."""
        return ""

    def background(self, advice: Advice) -> h.Node:
        return None

    @property
    def state(self) -> dict[str, Any]:
        """All that `restore` needs to bring the page back."""
        asked = bool(self._advice or self.busy)
        fields = self.values | {"hand": self._typed}
        rules = {name: str(getattr(self.rules, name)) for name in self.rules.described()}
        return {"fields": fields, "rules": rules, "cards": str(self.hand), "asked": asked}

    def restore(self, state: Mapping[str, Any]) -> None:
        self._take(state["rules"] | {"hand": state["cards"]})  # the rules say what the menus offer
        self._take(state["fields"])
        with suppress(BadInput, IllegalMove):
            if state["asked"]:
                self._hold(self._typed)
        self._scroll = False
        self.redraw()

    def shared(self) -> dict[str, Any]:
        self.hand = self._read(self._typed)
        self.deal()  # a position that can't happen is refused now, and not at the friend's
        own = {name: str(value) for name, value in self.rules.changes.items()}
        # The adviser's own menus say what the house rules are, and the page what is left.
        rest = {k: v for k, v in (self.agreed or {}).items() if k not in self.rules.described()}
        held = {"game": self._game, "rules": own | rest, "hand": str(self.hand)}
        return held | {"fields": self.values}

    def set_up(self, hand: str, fields: Mapping[str, str]) -> None:
        """As a link has it. Whatever a menu would pass over is refused."""
        self.hand = self._read(hand)
        self._take({name: str(fields[name]) for name in self.values} | {"hand": self.hand.label})
        if self.values != fields:
            raise ValueError(fields)
        self._consult()
        self._scroll = False
        self.redraw()

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        """Whatever is pressed, the fields are taken first: the next screen may not show them."""
        press = self.press
        self._take(press.fields)
        try:
            yield
        finally:
            self.on_press(press)

    def _take(self, fields: Mapping[str, str]) -> None:
        before = self._typed, dict(self.values), self.rules
        self.take(fields)
        self._typed = fields.get("hand", self._typed)
        if (self._typed, self.values, self.rules) != before:
            self._withdraw()
            with suppress(BadInput):  # it is refused when the coach is asked
                self.hand = self._read(self._typed)

    def _read(self, cards: str | tuple[str, ...]) -> Hand:
        hand = read_hand(cards, size=self._game.hand_size, small=self._game.small)
        check_in_pack(hand, self._pack, "That hand")
        return hand

    def _withdraw(self) -> None:
        self.drop_work()
        self._advice, self._change = None, ""
        self.on_withdrawn()

    def _consult(self, change: str = "") -> None:
        before = self._advice
        self._withdraw()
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
        self.hand, self._picking, self._swapping = self._read(cards), False, None
        if not isinstance(cards, str):
            self._typed = Hand.in_pack_order(self.hand).label
            self._edits += 1
        self._consult(change)

    def act_ask(self, press: Press) -> None:
        self._hold(self._typed)

    def act_change(self, press: Press) -> None:
        if press.value not in self.typed_in:  # leaving a box is not asking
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
        typed = entry(f"Or type {size} cards, spades first", "hand", self._typed)
        box = h.div(data_key=self._edits, data_live=True)[typed]
        asks = row(submit("Ask the coach", "ask"), button("Deal me one", "random"))
        return [
            pad(heading("", "What should I bid?", news=self._edits == 0)),
            felt(fan(hand, act="swap", verb=""), caption("Tap a card to swap it."), crowded=True),
            pad(self.situation(), asks),
            section("", box, row(button("Tap in a hand", "pick")), self.settings()),
            pad(self.refusal(), self._assumptions(), self._answer()),
            self.agreed is not None
            and self.sharing(
                "hand", "Your friend sees it with the same bids, and the same advice."
            ),
        ]

    def _assumptions(self) -> h.Node:
        with suppress(BadInput):
            said = f"{assumed(self._typed, self._read(self._typed))} {self.assumed()}".strip()
            return aside(said) if said else None
        return None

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
            options(self._advice, opened=True, told=[best]),
        ]

    def describe(self) -> str:
        return f"What should I bid with {self.hand.label}?"
