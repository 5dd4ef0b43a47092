"""Dealing the hands that cannot be seen, so that they fit the calls made with them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import cycle
from random import Random

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.cards import PACK, Hand
from oversix.engine.coach.bridge import bidder
from oversix.engine.coach.bridge.play.sampling import SETTLING, STIRRING, Hidden, stir
from oversix.engine.coach.bridge.valuation import Valued
from oversix.engine.coach.seeding import seed_from
from oversix.engine.dealing import shuffled
from oversix.engine.seats import SEATS, Seat

Hands = dict[Seat, Hand]
TRIES = 8  # deals looked at for each one wanted


def deals_to_fit(
    auction: Auction, known: Mapping[Seat, Hand], vulnerable: Vulnerable, count: int, seed: int
) -> list[Hands]:
    """Deals on which the system would have made these calls, or else the nearest to that."""
    turns = [
        (seat, call, bidder.rules(replace(auction, calls=auction.calls[:turn])))
        for turn, (seat, call) in enumerate(auction.record)
        if seat not in known
    ]
    found: list[tuple[int, Hands]] = []
    for hands in _within_limits(auction, known, seed):
        valued = {s: Valued(hands[s], vulnerable.includes(s.side)) for s in SEATS if s not in known}
        # A bid says more of a hand than a pass does.
        strays = sum(
            (bidder.pick(rules, valued[seat]).call != call) * (1 if call == PASS else 2)
            for seat, call, rules in turns
        )
        found.append((strays, hands))
        if len(found) == TRIES * count or sum(not strays for strays, _ in found) == count:
            break
    return [hands for _, hands in sorted(found, key=lambda each: each[0])[:count]]


def _within_limits(auction: Auction, known: Mapping[Seat, Hand], seed: int) -> Iterator[Hands]:
    """Without end: deals that lean toward the points and lengths that each seat has shown."""
    hidden = {s: Hidden(bidder.shown(auction, s), {}, ()) for s in SEATS if s not in known}
    hands = list(hidden.values())
    unseen = Hand(PACK).without(card for hand in known.values() for card in hand)
    for hand, card in zip(cycle(hands), shuffled(unseen, seed)):
        hand.take(card)
    draw = Random(seed_from(seed, auction, *known.values())).random
    stir(hands, SETTLING, draw)
    while True:
        stir(hands, STIRRING, draw)
        yield {**known, **{seat: Hand.in_pack_order(each.cards) for seat, each in hidden.items()}}
