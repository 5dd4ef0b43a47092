"""What the calls of an auction say in the table's system, and what a hand is worth."""

from dataclasses import replace

import htpy as h

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import call_label
from oversix.engine.bridge.system import SAYC
from oversix.engine.bridge.view import View
from oversix.engine.cards import Hand
from oversix.engine.words import counted
from oversix.widgets.controls import aside, more


def valuation(hand: Hand) -> str:
    from oversix.engine.coach import bridge as system

    length = system.length_points(hand)
    shape = "–".join(map(str, sorted(system.shape(hand), reverse=True)))
    return (
        f"You hold {counted(system.high_card_points(hand), 'high-card point')}"
        f"{f' and {length} for length' if length else ''}. Your shape is {shape}, which is "
        f"{'balanced' if system.is_balanced(hand) else 'unbalanced'}."
    )


def meanings(auction: Auction) -> list[str]:
    """A line for each call. The system is loaded only by the pages that explain one."""
    from oversix.engine.coach import bridge as system

    return [
        f"{seat.label}, {call_label(call)}{f' ({said.name})' if said.name else ''}: {said.text}."
        for (seat, call), said in zip(auction.record, system.explain(auction), strict=True)
    ]


def is_own_agreement(view: View, call: str) -> bool:
    """The lessons' system would call otherwise, so the learner knows this from their own table."""
    from oversix.engine.coach import bridge as system

    standard = replace(view, auction=replace(view.auction, system=SAYC))
    return view.system != SAYC and system.choose_call(standard) != call


def call_meanings(auction: Auction) -> h.Node:
    lines = [aside(line) for line in meanings(auction)]
    return more("What each call shows", h.div(".o6-fields")[lines]) if lines else None
