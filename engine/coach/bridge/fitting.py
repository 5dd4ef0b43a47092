"""Dealing the hands that a teacher's file leaves out, to fit all that it does give."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.deal import Deal
from oversix.engine.cards import PACK, Card, Hand
from oversix.engine.coach.bridge.bidder import choose_call, shown
from oversix.engine.coach.bridge.play.sampling import SETTLING, STIRRING, Hidden, lead_hints, stir
from oversix.engine.coach.seeding import seed_from
from oversix.engine.dealing import Seed, shuffled
from oversix.engine.seats import SEATS, Seat
from oversix.engine.tricks import Play

TRIES = 60
REVOKE = 100  # in points of misfit: more than any call can be out by


def fitted(
    rough: Deal,
    missing: Sequence[Seat],
    calls: Sequence[str],
    play: Play | None,
    placed: Iterable[tuple[Seat, Card]],
    seed: Seed,
) -> Deal:
    """`rough` with its `missing` hands dealt again, as near to the calls as can soon be found.

    Each keeps the cards that it plays and, where they are free, those `placed` in it.
    """
    auction = replace(rough.auction, calls=tuple(calls))
    free = {card for seat in missing for card in rough.dealt[seat.place]}
    fixed: dict[Seat, list[Card]] = {seat: [] for seat in missing}
    played = [(seat, card) for seat in missing for card in (play.played_by(seat) if play else ())]
    for seat, card in (*played, *placed):
        if seat in fixed and card in free and len(fixed[seat]) < len(rough.dealt[seat.place]):
            fixed[seat].append(card)
            free.remove(card)

    rest = iter(shuffled(free, seed))
    hidden = {}
    for seat in missing:
        hand = hidden[seat] = Hidden(shown(auction, seat), _hints(play, seat, free), fixed[seat])
        for _ in range(len(rough.dealt[seat.place]) - len(fixed[seat])):
            hand.take(next(rest))

    draw = Random(seed_from(seed, auction)).random
    unsettled = [hand for hand in hidden.values() if hand.cards]
    stir(unsettled, SETTLING, draw)
    best: tuple[tuple[int, float, int], Deal] | None = None
    for _ in range(TRIES):
        stir(unsettled, STIRRING, draw)
        revokes = any(h.hints.get(c, 0) == REVOKE for h in hidden.values() for c in h.cards)
        misfit = sum(hand.misfit() - hand.against_hints for hand in hidden.values())
        if best and (revokes, misfit) > best[0][:2]:
            continue
        deal = _with(rough, {seat: [*fixed[seat], *hidden[seat].cards] for seat in missing})
        # A pass often shows nothing, and yet a long strong suit would have been bid.
        faults = (revokes, misfit, other_calls(deal, auction, missing))
        if best is None or faults < best[0]:
            best = faults, deal
        if not any(faults):
            break
    assert best
    return best[1]


def other_calls(start: Deal, auction: Auction, seats: Sequence[Seat]) -> int:
    """How many of these seats' calls the system would not have made with their cards."""
    return sum(
        choose_call(replace(start, auction=replace(auction, calls=auction.calls[:turn])).view(seat))
        != call
        for turn, (seat, call) in enumerate(auction.record)
        if seat in seats
    )


def _hints(play: Play | None, seat: Seat, free: set[Card]) -> dict[str, int]:
    if not play:
        return {}
    voids = play.voids(seat)
    revokes = {str(card): REVOKE for card in PACK if card in free and card.suit in voids}
    return lead_hints(play, seat) | revokes


def _with(deal: Deal, hands: Mapping[Seat, Iterable[Card]]) -> Deal:
    dealt = (Hand.in_pack_order(hands.get(seat, deal.dealt[seat.place])) for seat in SEATS)
    return replace(deal, dealt=tuple(dealt))
