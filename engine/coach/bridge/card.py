"""A system's convention card, read off the same rules that the computer bids by."""

from functools import reduce
from typing import NamedTuple

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, call_label
from oversix.engine.bridge.system import SAYC, System, read_system
from oversix.engine.coach.bridge import bidder, conventions
from oversix.engine.coach.bridge.rules import Rule
from oversix.engine.seats import Seat

# The calls so far, for each part of a card. A convention that is on adds what it changes.
PARTS = {
    "Opening bids": "",
    "Answering 1NT": "1NT pass",
    "Answering 1♠": "1S pass",
    "Answering 1♦": "1D pass",
    "Answering 2♣": "2C pass",
    "Answering 2♥": "2H pass",
    "When they overcall 1♦ with 1♠": "1D 1S",
    "When they double 1♠": "1S X",
    "When they open 1♥": "1H",
    "When they open 1NT": "1NT",
    "After 1♠ is raised to 3♠": "1S pass 3S pass",
    "Answering 4NT": "1S pass 3S pass 4NT pass",
}


class Line(NamedTuple):
    call: str  # as it is printed: "2♣"
    name: str  # "Stayman", or empty
    text: str


class Section(NamedTuple):
    title: str
    after: tuple[str, ...]  # the calls so far, from the dealer's
    lines: tuple[Line, ...]


def convention_card(system: System = SAYC) -> tuple[Section, ...]:
    """What each call means in the auctions that a partnership must agree on.

    >>> convention_card(System(no_trump="12-14"))[0].lines[4]
    Line(call='1NT', name='', text='12 to 14 points and a balanced hand')
    """
    sections = [_section(read_system(system), title, calls) for title, calls in PARTS.items()]
    for convention in conventions.in_use(system):
        without = system.with_choices({convention.__name__.rpartition(".")[2]: False})
        for calls in getattr(convention, "CARD", ()):
            if calls not in PARTS.values():
                section, usual = _section(system, "", calls), _section(without, "", calls).lines
                changed = tuple(line for line in section.lines if line not in usual)
                sections.append(section._replace(lines=changed))
    return tuple(sections)


def _is_an_agreement(rule: Rule) -> bool:
    """What follows from counting needs none, and nor does an exception."""
    return not (rule.general or rule.rare or (rule.call[0] in "67" and not rule.artificial))


def _section(system: System, title: str, calls: str) -> Section:
    auction = reduce(Auction.after, calls.split(), Auction(Seat.NORTH, system=system))
    written = {rule.call for rule in bidder.rules(auction) if _is_an_agreement(rule)}
    said = [bidder.meaning(auction, c) for c in auction.legal_calls() if c in written - {PASS}]
    return Section(
        title or f"After {', '.join(map(call_label, auction.calls))}".replace("Pass", "pass"),
        auction.calls,
        tuple(Line(call_label(each.call), each.name, each.text) for each in said),
    )
