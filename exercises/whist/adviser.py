"""What should I bid? Any hand, seat, auction and score, put to the coach."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace

import htpy as h
import ipywidgets

from oversix.engine import coach, whist
from oversix.engine.cards import PACK_WITH_JOKERS, Card, Hand
from oversix.engine.coach import Advice
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.notation import read_card, read_hand
from oversix.engine.whist.bids import BIDS, PASS, call_label
from oversix.engine.whist.rules import CHOICES, HAND_SIZE, STANDARD, Rules
from oversix.engine.words import figure, sentence
from oversix.exercises.setting import YOU, calls_in
from oversix.exercises.whist.kitty_trial import KittyTrial
from oversix.exercises.whist.positions import to_bid
from oversix.widgets.advice import options, worth
from oversix.widgets.cards import arranged, fan
from oversix.widgets.controls import (
    aside,
    button,
    caption,
    columns,
    entry,
    felt,
    heading,
    menu,
    more,
    note,
    pad,
    row,
    submit,
    switch,
    thinking,
)
from oversix.widgets.pack import pack
from oversix.widgets.panel import Panel, Press
from oversix.widgets.terms import WHIST

SEAT_NAMES = {"0": "First", "1": "Second", "2": "Third", "3": "Dealer"}
SPEAKERS = {"left": "On your left", "partner": "Partner", "right": "On your right"}
CALLS = {call: call_label(call) for call in (PASS, *BIDS)}
EXAMPLE = "BJ ♠AK842 ♥A32 ♦Q9 ♣7"


def rule_menus(values: Mapping[str, str]) -> h.Node:
    return [
        menu(
            sentence(name.replace("_", " ")),
            name,
            {str(value): sentence(words) for value, words in choices.items()},
            values[name],
        )
        for name, choices in CHOICES.items()
    ]


def read_rules(values: Mapping[str, str]) -> Rules:
    chosen = {
        name: next((value for value in choices if str(value) == values[name]), values[name])
        for name, choices in CHOICES.items()
    }
    return replace(STANDARD, **chosen)  # type: ignore[arg-type]


class Adviser(Panel):
    """`Adviser("BJ ♠AK842 ♥A32 ♦Q9 ♣7", after="pass 3U")`. It waits to be asked."""

    def __init__(
        self,
        hand: str = EXAMPLE,
        after: str = "",
        *,
        standing: tuple[int, int] = (0, 0),
        on_advice: Callable[[whist.Deal, Advice], object] | None = None,
    ) -> None:
        deal = to_bid(hand, after, standing=standing)
        calls = [PASS] * (3 - len(calls_in(after))) + list(deal.moves)
        self._hand, self._on_advice, self._edits = deal.hand(YOU), on_advice, 0
        self._values = {
            "seat": str(len(deal.moves)),
            **dict(zip(SPEAKERS, calls, strict=True)),
            "we": str(standing[0]),
            "they": str(standing[1]),
            **{name: str(getattr(STANDARD, name)) for name in CHOICES},
        }
        self._picking, self._change = False, ""
        self._swapping: Card | None = None
        self._advice: Advice | None = None
        super().__init__(WHIST)

    def _speakers(self) -> list[str]:
        return list(SPEAKERS)[3 - int(self._values["seat"]) :]

    def _deal(self) -> whist.Deal:
        values = self._values
        calls = " ".join(values[speaker] for speaker in self._speakers())
        try:
            return to_bid(
                self._hand,
                calls,
                standing=(int(values["we"]), int(values["they"])),
                rules=read_rules(values),
                seed=secrets.token_hex(),
            )
        except IllegalMove as refused:
            raise BadInput(f"Those earlier bids could not happen. {refused}") from None

    def _consult(self, change: str = "") -> None:
        before, self._advice, self._change = self._advice, None, ""
        self.drop_work()
        deal = self._deal()
        if before and change:
            self._change = (
                f"{change} Before, {before[0].label} was best at {worth(before[0].value)}."
            )

        def done(advice: Advice) -> None:
            self._advice, self.say = advice, f"{advice[0].label}. {advice[0].reason}"
            if self._on_advice:
                self._on_advice(deal, advice)

        self.later(lambda: coach.advise(deal.view(YOU)), done)

    def _hold(self, hand: Hand, change: str = "") -> None:
        self._hand, self._picking, self._swapping = hand, False, None
        self._edits += 1
        self._consult(change)

    def act_ask(self, press: Press) -> None:
        hand = read_hand(press.fields.get("hand", self._hand), size=HAND_SIZE)
        self._hold(hand)

    def act_change(self, press: Press) -> None:
        scores = self._scores()
        allowed = {"seat": SEAT_NAMES, "we": scores, "they": scores} | dict.fromkeys(
            SPEAKERS, CALLS
        )
        for name, value in press.fields.items():
            if name in CHOICES or value in allowed.get(name, ()):
                self._values[name] = value
        self._consult()

    def act_random(self, press: Press) -> None:
        self._hold(whist.deal().hand(YOU))

    def act_pick(self, press: Press) -> None:
        self._picking, self.press = True, Press()

    def act_picked(self, press: Press) -> None:
        self._hold(read_hand(press.picked, size=HAND_SIZE))

    def act_swap(self, press: Press) -> None:
        card = read_card(press.value)
        self._swapping = card if card in self._hand else None

    def act_swapped(self, press: Press) -> None:
        if old := self._swapping:
            new = read_card(press.value)
            hand = read_hand((*self._hand.without([old]), new))
            self._hold(hand, f"You swapped the {old.label} for the {new.label}.")

    def act_cancel(self, press: Press) -> None:
        self._picking, self._swapping = False, None

    def _scores(self) -> dict[str, str]:
        game = read_rules(self._values).game
        scores = {*range(1 - game, game), int(self._values["we"]), int(self._values["they"])}
        return {str(points): figure(points) for points in sorted(scores, reverse=True)}

    def draw(self) -> h.Node:
        cancel = button("Cancel", "cancel")
        if self._picking:
            use = submit(
                ["Use these (", h.span(data_tally=True)["0"], f" of {HAND_SIZE})"], "picked"
            )
            return [
                pad(heading("Your hand", "Tap your twelve cards.", news=True)),
                felt(pack(Hand(PACK_WITH_JOKERS), picked=self.press.picked)),
                pad(self.refusal(), row(use, cancel)),
            ]
        if self._swapping:
            return [
                pad(heading("Your hand", f"Swap the {self._swapping.label} for…", news=True)),
                felt(pack(Hand(PACK_WITH_JOKERS).without(self._hand), act="swapped")),
                pad(row(cancel)),
            ]
        hand = arranged(self._hand, None)
        return [
            pad(heading("Ask the coach", "What should I bid?"), self._situation()),
            felt(fan(hand, act="swap", verb=""), caption("Tap a card to swap it.")),
            pad(
                h.div(data_key=self._edits)[entry("Or type twelve cards", "hand", hand.label)],
                row(
                    submit("Ask the coach", "ask"),
                    button("Tap in a hand", "pick"),
                    button("Deal me one", "random"),
                ),
                self.refusal(),
                self._answer(),
            ),
        ]

    def _situation(self) -> h.Node:
        values, scores = self._values, self._scores()
        earlier = [menu(SPEAKERS[who], who, CALLS, values[who]) for who in self._speakers()]
        return [
            switch("Your turn to speak", "seat", SEAT_NAMES, values["seat"]),
            columns(
                earlier,
                menu("Our score", "we", scores, values["we"]),
                menu("Their score", "they", scores, values["they"]),
            ),
            more("House rules", h.div(".o6-fields")[rule_menus(values)]),
        ]

    def _answer(self) -> h.Node:
        if self.busy:
            return thinking()
        if not self._advice:
            return None
        best = self._advice[0]
        close = " (a close call)" if self._advice.close_call else ""
        return [
            note(best.reason, title=best.label + close, kind="right", news="advice"),
            aside(self._change) if self._change else None,
            options(self._advice, opened=True),
        ]

    def describe(self) -> str:
        return f"What should I bid with {self._hand.label}?"


class WhatShouldIBid(ipywidgets.Box):  # type: ignore[misc]
    """The dashboard: the adviser, and once it has answered, kitties to try."""

    def __init__(self) -> None:
        self._adviser = Adviser(on_advice=self._offer_kitties)
        self._trial: KittyTrial | None = None
        super().__init__([self._adviser])
        self.add_class("o6-stack")

    def _offer_kitties(self, deal: whist.Deal, advice: Advice) -> None:
        bid = next((option.move for option in advice if option.move != PASS), None)
        if bid and self._trial:
            self._trial.show(deal, bid)
        elif bid:
            self._trial = KittyTrial(deal, bid, secrets.randbits(32))
        self.children = [self._adviser, self._trial] if bid else [self._adviser]

    def __repr__(self) -> str:
        return "What should I bid? Any hand, seat, auction and score, put to the coach"
