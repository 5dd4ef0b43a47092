"""What setting a position has in common in both games."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import TypeVar

from oversix.engine.bridge import auction as bridge_auction
from oversix.engine.cards import Hand
from oversix.engine.dealing import Seed, shuffled
from oversix.engine.errors import BadInput
from oversix.engine.notation import Cards, read_hand
from oversix.engine.seats import SEATS, Seat, read_seat
from oversix.engine.tricks import Play, Trick
from oversix.engine.whist import auction as whist_auction
from oversix.engine.words import tidy, with_digits

YOU = Seat.SOUTH  # where the learner sits
SHUFFLES = 200
_LEVEL_APART = re.compile(r"\d( .*)?")
_STARTS_A_CALL = re.compile(r"\d.*|p|pass|x+|(re)?double|r?dbl|-+")
Auction = TypeVar("Auction", whist_auction.Auction, bridge_auction.Auction)


def calls_in(text: str) -> list[str]:
    """Calls are set apart by commas, or else by spaces: "pass 4 special five" is three."""
    if "," in text:
        return [call.strip() for call in text.split(",") if call.strip()]
    calls: list[str] = []
    for word in text.split():
        last, this = (with_digits(tidy(each)) for each in (calls[-1] if calls else "", word))
        if _LEVEL_APART.fullmatch(last) and not _STARTS_A_CALL.fullmatch(this):
            calls[-1] += f" {word}"
        else:
            calls.append(word)
    return calls


def after_calls(auction: Auction, calls: Iterable[str]) -> Auction:
    return reduce(lambda so_far, call: so_far.after(call), calls, auction)


def hands_to_fit(
    pack: Hand, given: Mapping[str, Cards], first: Trick, played: Hand, seed: Seed
) -> dict[str, Hand]:
    """Four hands from the pack. Those not given hold what they played, and no suit they lacked."""
    size, play = len(pack) // 4, reduce(Play.after, played, Play(first))
    hands = {read_seat(seat): read_hand(cards) for seat, cards in given.items()}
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
