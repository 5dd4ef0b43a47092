"""What setting a position has in common in both games."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import TypeVar

from oversix.engine.bridge import auction as bridge_auction
from oversix.engine.cards import Hand
from oversix.engine.dealing import Seed, shuffled
from oversix.engine.errors import BadInput
from oversix.engine.notation import Cards, read_hands
from oversix.engine.seats import SEATS, Seat, read_seat
from oversix.engine.tricks import Play, Trick
from oversix.engine.whist import auction as whist_auction

YOU = Seat.SOUTH  # where the learner sits
SHUFFLES = 200
Auction = TypeVar("Auction", whist_auction.Auction, bridge_auction.Auction)


def after_calls(auction: Auction, calls: Iterable[str]) -> Auction:
    return reduce(lambda so_far, call: so_far.after(call), calls, auction)


def hands_to_fit(
    pack: Hand, given: Mapping[str, Cards], first: Trick, played: Hand, seed: Seed
) -> dict[str, Hand]:
    """Four hands from the pack. Those not given hold what they played, and no suit they lacked."""
    size, play = len(pack) // 4, reduce(Play.after, played, Play(first))
    piles = {f"{read_seat(seat).label}'s hand": cards for seat, cards in given.items()}
    hands = dict(zip(map(read_seat, given), read_hands(piles).values(), strict=False))
    spare = pack.without([*played, *(card for hand in hands.values() for card in hand)])
    for shuffle in range(SHUFFLES):
        rest, dealt = Hand(shuffled(spare, f"{seed}/{shuffle}")), {}
        for seat in sorted(set(SEATS) - set(hands), key=lambda s: (-len(play.voids(s)), s)):
            voids = play.voids(seat)
            possible = (card for card in rest if first.ranking.suit_of(card) not in voids)
            dealt[seat] = Hand((*play.played_by(seat), *possible)[:size])
            rest = rest.without(dealt[seat])
        if all(len(hand) == size for hand in dealt.values()):
            return {str(seat): hand for seat, hand in (hands | dealt).items()}
    raise BadInput("The other cards can't be dealt to fit those hands and that play.")
