"""Bridge things to tinker with."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import reduce

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import call_label, read_calls, read_contract
from oversix.engine.bridge.methods import METHODS, Scoring
from oversix.engine.bridge.scoring import honours_in
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE
from oversix.engine.notation import assumed, read_hand
from oversix.engine.seats import SEAT_NAMES, read_seat
from oversix.engine.words import tidy, with_digits
from oversix.exercises.bridge.questions import first_named, who_declares
from oversix.exercises.tools import one_trick
from oversix.exercises.tools.tool import Tool, read_count
from oversix.widgets.controls import (
    aside,
    button,
    columns,
    entry,
    felt,
    heading,
    menu,
    more,
    pad,
    row,
    submit,
    switch,
)
from oversix.widgets.felt.bidding import bidding_box, record
from oversix.widgets.panel import Panel, Press
from oversix.widgets.sheet import score_sheet, working

HONOURS = {
    "0": "None",
    "100": "100, declarer's side",
    "150": "150, declarer's side",
    "-100": "100, defenders",
    "-150": "150, defenders",
}
CARRIED = {"0": "Nothing"} | {str(points): str(points) for points in range(20, 100, 10)}
YES_NO = {"no": "No", "yes": "Yes"}


class TrickTurner(one_trick.OneTrick):
    """The same four cards under any trump suit: `TrickTurner("♥K ♥A ♣2 ♦9")`."""

    prompt = "Change the trump suit, and watch the trick change hands."

    def __init__(self, cards: str, trump: str | None = None) -> None:
        super().__init__(BRIDGE, cards, trump, "high")


def _number(options: Mapping[str, str], value: str) -> int:
    if value not in options:
        raise BadInput("Choose from the list.")
    return int(value)


def _result(values: Mapping[str, str]) -> tuple[str, int]:
    if not values["contract"].strip():
        raise BadInput("Type the contract, such as 4 spades, 3NT or 2♥ doubled.")
    contract, text = read_contract(values["contract"]), with_digits(tidy(values["tricks"]))
    if text in ("=", "made"):
        return str(contract), contract.tricks_needed
    if found := re.fullmatch(r"(?:(-|down|minus)|\+|plus) ?(\d{1,2})", text):
        return str(contract), contract.tricks_needed + int(found[2]) * (-1 if found[1] else 1)
    return str(contract), read_count(values["tricks"], "tricks")


def _result_fields(values: Mapping[str, str]) -> h.Node:
    return [
        entry("Contract", "contract", values["contract"], "4♠ doubled"),
        entry("Declarer's tricks", "tricks", values["tricks"], number=True),
    ]


class Calculator(Tool):
    """Explains any result, under any method."""

    kicker = "Calculator"
    prompt = "Score any Bridge contract."

    def __init__(
        self, contract: str = "4 spades", tricks: int = 11, *, scoring: str = Scoring.CHICAGO
    ) -> None:
        super().__init__(
            BRIDGE,
            contract=contract,
            tricks=tricks,
            vulnerable="no",
            scoring=scoring,
            carried=0,
            honours=0,
            last="no",
            hand="",
        )

    def fields(self, values: Mapping[str, str]) -> h.Node:
        bonus = values["scoring"] == Scoring.CHICAGO_BONUS
        rarer = [
            menu("Scoring method", "scoring", METHODS, values["scoring"]),
            bonus and switch("Is this the fourth deal?", "last", YES_NO, values["last"]),
            menu("Declarer's side carries", "carried", CARRIED, values["carried"]),
            menu("Honours", "honours", HONOURS, values["honours"]),
            entry("Check a hand for honours", "hand", values["hand"], "♠AKQ104 ♥K72 …"),
        ]
        return [
            columns(_result_fields(values)),
            switch("Is declarer vulnerable?", "vulnerable", YES_NO, values["vulnerable"]),
            more("Method, part-score and honours", h.div(".o6-fields")[rarer]),
            row(submit("Work it out", "change")),
        ]

    def outcome(self, values: Mapping[str, str]) -> tuple[h.Node, str]:
        contract, tricks = _result(values)
        score = bridge.score(
            contract,
            tricks,
            vulnerable=values["vulnerable"] == "yes",
            part_score=_number(CARRIED, values["carried"]),
            honours=_number(HONOURS, values["honours"]),
            scoring=values["scoring"],
            last_deal=values["last"] == "yes",
        )
        check = self._honours_check(values["hand"], contract) if values["hand"].strip() else ""
        method = values["scoring"] != Scoring.CHICAGO and aside(
            f"{METHODS[values['scoring']]} scoring."
        )
        return pad(check and h.p[check], working(score), method), f"{check} {score}"

    @staticmethod
    def _honours_check(text: str, contract: str) -> str:
        hand, bid = read_hand(text, size=HAND_SIZE), read_contract(contract).bid
        if hand.of(None):
            raise BadInput("Bridge is played without jokers.")
        points, taken = honours_in(hand, bid.trump), assumed(text, hand)
        return f"In {bid.strain_name} that hand holds {points or 'no'} honours. {taken}".strip()


class ChicagoPad(Tool):
    """A Chicago sheet to fill in, one deal at a time."""

    prompt = "Keep the score of a Chicago: enter each deal and watch the sheet."

    def __init__(self, match: bridge.Match | None = None) -> None:
        self._match = match or bridge.Match()
        super().__init__(BRIDGE, contract="2 hearts", tricks=8, by="S", honours=0)

    def fields(self, values: Mapping[str, str]) -> h.Node:
        undo = button("Rub out the last", "undo") if self._match.results else None
        if self._match.over:
            return row(undo)
        by = menu("Declarer", "by", SEAT_NAMES, values["by"])
        honours = menu("Honours", "honours", HONOURS, values["honours"])
        result = columns(_result_fields(values), by, honours)
        return [result, self.refusal(), row(submit("Write it down", "add"), undo)]

    def outcome(self, values: Mapping[str, str]) -> tuple[h.Node, str]:
        return pad(score_sheet(self._match)), self.problem or str(self._match)

    def act_add(self, press: Press) -> None:
        self.act_change(press)
        contract, tricks = _result(self.values)
        honours = _number(HONOURS, self.values["honours"])
        self._match = self._match.record(contract, self.values["by"], tricks, honours=honours)

    def act_undo(self, press: Press) -> None:
        self._match = replace(self._match, results=self._match.results[:-1])


class AuctionPad(Panel):
    """An auction in which you call for all four seats."""

    def __init__(self, calls: str = "", dealer: str = "N") -> None:
        self._auction = reduce(Auction.after, read_calls(calls), Auction(read_seat(dealer)))
        super().__init__(BRIDGE)

    def _standing(self) -> str:
        auction = self._auction
        if auction.turn:
            now = ""
            if auction.contract and auction.declarer:
                now = f" As it stands: {auction.contract.label} by {auction.declarer.label}."
            return f"{auction.turn.label} to call.{now}"
        return who_declares(auction) if auction.contract else "Passed out: the deal is not played."

    def draw(self) -> h.Node:
        auction = self._auction
        marked = [first_named(auction)] if auction.contract else []
        box = None if auction.over else bidding_box(auction, "call")
        undo = [button("Take it back", "undo"), button("Start again", "again")]
        return [
            pad(heading(Tool.kicker, self.describe())),
            felt(record(auction, marked=marked), box),
            pad(h.p[self._standing()], self.refusal(), row(undo if auction.calls else None)),
        ]

    def act_call(self, press: Press) -> None:
        self._auction = self._auction.after(press.value)
        self.say = f"{call_label(self._auction.calls[-1])}. {self._standing()}"

    def act_undo(self, press: Press) -> None:
        self._auction = replace(self._auction, calls=self._auction.calls[:-1])

    def act_again(self, press: Press) -> None:
        self._auction = replace(self._auction, calls=())

    def describe(self) -> str:
        return "Call for all four players, and watch who becomes declarer."
